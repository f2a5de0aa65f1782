"""What is on screen, and which action an input means."""
