"""This package talks to phones over the network. It knows pages and taps, and nothing of games or screens."""
