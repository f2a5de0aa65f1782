"""The scenes that host a match or a practice, whichever board shows it."""
