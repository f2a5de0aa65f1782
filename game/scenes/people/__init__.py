"""People and classes: choosing, adding and changing a person, and the grown-ups' corner."""
