"""Bots for the garden games."""
