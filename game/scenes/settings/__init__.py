"""The settings: sound, language, keys and display."""
