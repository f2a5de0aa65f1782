"""What each phone shows, and what its taps do. The modules are loaded only when phones are asked for."""
