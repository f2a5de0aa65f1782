"""Mosolykert: a garden of flower tiles and a table of card games."""

from ._old_names import redirect_old_names as _redirect_old_names

__version__ = "1.1.0"

_redirect_old_names()
