"""These bots play the garden games."""
