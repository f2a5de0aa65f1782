"""`python3 tools/run.py build` runs this package to make the double-click builds."""
