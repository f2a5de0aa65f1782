"""The settings: the sound, the language, the keys and the display."""
