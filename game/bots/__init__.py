"""Bots are computer players. Each knows the rules, its seat's view and the public events, and nothing else."""
