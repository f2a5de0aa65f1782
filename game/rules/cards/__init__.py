"""This package has the rules of the card games."""
