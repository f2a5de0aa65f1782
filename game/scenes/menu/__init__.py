"""The way to a match and from it: the title, the games, the seats, the lesson and the results."""
