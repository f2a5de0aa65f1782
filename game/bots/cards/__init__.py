"""These bots play the card games."""
