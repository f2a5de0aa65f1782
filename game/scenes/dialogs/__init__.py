"""Small overlays that many screens open."""
