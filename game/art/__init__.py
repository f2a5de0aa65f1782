"""Pictures are SVG. Tiles, beds and cards are put together from the drawings in assets/art."""
