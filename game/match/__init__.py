"""A running match or puzzle: seats, clock, referee and record; and the catalog of games."""
