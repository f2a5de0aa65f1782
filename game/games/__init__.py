"""A folder for each game. Its `__init__.py` is the manifest, and the catalog loads the rest when it is played."""
