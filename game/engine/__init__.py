"""The engine has the loop, the scene manager, the window, input and sound. It knows nothing of the games."""
