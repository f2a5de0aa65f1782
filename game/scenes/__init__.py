"""The scenes decide what is on screen, and which action an input means."""
