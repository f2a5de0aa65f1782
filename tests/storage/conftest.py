import os
from math import inf

import pytest


@pytest.fixture
def power(monkeypatch):
    """The disk takes `steps` more renames and deletions, and then none, as if the program had been killed there."""

    class Power:
        steps = inf

    def counted(step):
        def take(*paths, **how):
            if Power.steps <= 0:
                raise OSError("the power is off")
            Power.steps -= 1
            step(*paths, **how)

        return take

    for name in "replace", "rename", "unlink":
        monkeypatch.setattr(os, name, counted(getattr(os, name)))
    monkeypatch.setattr(os, "fsync", lambda file: None)
    return Power
