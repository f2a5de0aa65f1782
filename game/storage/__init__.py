"""Files: levels, settings, profiles and records."""
