"""The potting bench: the bed and the tiles, as the puzzles and the garden games show and handle them."""
