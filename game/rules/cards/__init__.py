"""What the card games' rules share."""
