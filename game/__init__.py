"""Mosolykert: a garden of flower tiles and a table of card games."""

__version__ = "1.2.0"
