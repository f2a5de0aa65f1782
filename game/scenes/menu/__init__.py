"""The way to a match and from it: the title, the choice of game, the seats, the lesson and the results."""
