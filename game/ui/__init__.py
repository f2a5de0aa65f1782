"""Drawing in logical units, with the widgets, the focus and motion."""
