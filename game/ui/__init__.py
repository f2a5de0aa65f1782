"""This package draws in logical units, and has the widgets, the focus and motion."""
