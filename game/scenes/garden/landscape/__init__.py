"""The landscape of a person's garden, which the garden, its finales and the puzzles all show."""
