"""This package makes pages to print."""
