"""Pictures as SVG: the drawings in assets/art, and the tiles, beds and cards put together from them."""
