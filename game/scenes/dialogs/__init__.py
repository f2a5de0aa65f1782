"""Many screens open these small overlays."""
