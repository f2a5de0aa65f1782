from importlib import import_module

import pytest

from game._old_names import _MOVED


@pytest.mark.parametrize("old", _MOVED)
def test_an_old_import_path_gives_the_module_itself_with_its_old_class_names(old):
    new, classes = _MOVED[old]
    module = import_module(f"game.{old}")
    assert module is import_module(f"game.{new}")
    assert all(getattr(module, before) is getattr(module, now) for before, now in classes.items())
