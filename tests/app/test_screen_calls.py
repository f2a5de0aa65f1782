"""A screen names its scene as text, so mypy cannot check the arguments that it is opened with."""

import ast
from inspect import signature
from pathlib import Path

import game
from game.scenes import Screen


def calls_that_open_a_screen():
    for path in Path(game.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(
                    ast.Attribute(_, "reset" | "go" | "open" | "going" | "opening"),
                    [ast.Attribute(ast.Name("Screen"), name), *arguments],
                ) if not any(isinstance(argument, ast.Starred) for argument in arguments):
                    yield f"{path.name}:{node.lineno}", Screen[name], arguments


def takes(screen, arguments):
    try:
        return signature(screen.scene).bind("the context", *arguments)
    except TypeError:
        return None


def test_every_screen_is_opened_with_as_many_arguments_as_its_scene_takes():
    calls = list(calls_that_open_a_screen())
    assert len(calls) > 100
    assert [place for place, screen, arguments in calls if not takes(screen, arguments)] == []
