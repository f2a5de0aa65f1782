"""The loop, the scene manager, the window, input devices and sound. It knows nothing of the games."""
