"""Scripts for maintainers. The game never imports them."""
