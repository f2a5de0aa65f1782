"""Listeners follow what happens, and no scene knows of them."""
