"""The screens that choose, add and change a person, and the grown-ups' corner."""
