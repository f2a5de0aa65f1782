"""Solving one puzzle."""
