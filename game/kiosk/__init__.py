"""This package has the kiosk's title and the operator's screens."""
