"""Drawing in logical units, widgets, focus and motion."""
