"""The garden: tiles, beds, the solver, puzzles and the games played on them."""
