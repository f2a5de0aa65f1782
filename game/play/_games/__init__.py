"""What is particular to each game in a running match, in a file of that game's name. `catalog.py` lists them."""
