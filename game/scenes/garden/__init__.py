"""The boards of the garden games."""
