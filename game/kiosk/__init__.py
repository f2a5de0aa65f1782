"""The kiosk: its program, its title and the operator's screens."""
