"""These modules decide what each phone shows and what its taps do. They are loaded only when phones are asked for."""
