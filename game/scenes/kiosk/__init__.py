"""The kiosk's title, and the operator's screens."""
