"""These screens set the sound, the language, the keys and the display."""
