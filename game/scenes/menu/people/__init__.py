"""These screens choose, add and change a person. The grown-ups' corner is here too."""
