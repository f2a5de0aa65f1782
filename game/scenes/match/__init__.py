"""What every game's match has on screen, whichever board shows it."""
