import pytest


def case(*values, usual):
    """A case that is not `usual` runs only with `-m thorough`."""
    return pytest.param(*values, marks=() if usual else pytest.mark.thorough)
