"""The games' rules: pure functions of immutable states, with no clock, file or display text."""
