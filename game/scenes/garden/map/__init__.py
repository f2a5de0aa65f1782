"""The ways to a puzzle: the garden, its chapters, the calendar, endless puzzles and level files."""
