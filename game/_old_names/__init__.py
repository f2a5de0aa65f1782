"""Keeps the names of earlier releases working for scripts. The game itself uses nothing in this package.

`tables.py` lists what has moved and what has a new name. An import hook applies the tables, so that the rest of the
code shows today's names alone.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from .tables import ADAPTED, MOVED, RENAMED_CLASSES, RENAMED_MEMBERS

_PREFIX = __name__.removesuffix("_old_names")  # a wheel has the package inside another


def _alias(new: str) -> property:
    return property(lambda self: getattr(self, new), lambda self, value: setattr(self, new, value))


def _add_old_names(name: str, module: ModuleType) -> None:
    for old, new in RENAMED_CLASSES.get(name, {}).items():
        setattr(module, old, getattr(module, new))
    for owner, members in RENAMED_MEMBERS.get(name, {}).items():
        for old, new in members.items():
            setattr(getattr(module, owner), old, _alias(new))
    if name in ADAPTED:
        import_module(f"{__name__}.{ADAPTED[name]}")


class _Loader:
    """Loads a module as usual, and then adds its old names."""

    def __init__(self, usual: Any) -> None:
        self._usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)

    def exec_module(self, module: ModuleType) -> None:
        self._usual.exec_module(module)
        _add_old_names(module.__name__.removeprefix(_PREFIX), module)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        short = name.removeprefix(_PREFIX) if name.startswith(_PREFIX) else ""
        if short in MOVED:
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        if short in RENAMED_CLASSES or short in RENAMED_MEMBERS or short in ADAPTED:
            spec = next(spec for other in sys.meta_path if other is not self and (spec := other.find_spec(name, path)))
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
            return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        """An old path gives the new module itself, so a patch made through one name holds for both."""
        sys.modules[placeholder.__name__] = import_module(_PREFIX + MOVED[placeholder.__name__.removeprefix(_PREFIX)])


def redirect_old_names() -> None:
    sys.meta_path.insert(0, _Finder())
