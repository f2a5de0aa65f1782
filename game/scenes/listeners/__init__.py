"""Those that follow what happens, and that no scene knows of."""
