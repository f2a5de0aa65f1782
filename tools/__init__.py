"""These scripts are for maintainers. The game never imports them."""
