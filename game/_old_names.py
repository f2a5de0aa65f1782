"""The import paths and class names of earlier releases, which scripts may still use."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# By old module: where it is now, and the classes in it that have new names.
_MOVED: dict[str, tuple[str, dict[str, str]]] = {
    "cli.loading": ("cli.quick_imports", {}),
    "cli.making": ("cli.puzzle_commands", {}),
    "play.nursery": ("play.puzzle_grower", {"Nursery": "PuzzleGrower"}),
    "play.puzzling": ("play.puzzle_session", {"Puzzling": "PuzzleSession"}),
    "scenes.answering": ("scenes.match.answer_picker", {"Answering": "AnswerPicker"}),
    "scenes.board": ("scenes.match.board", {}),
    "scenes.boards": ("scenes.match.boards", {}),
    "scenes.garden.carrying": ("scenes.garden.carried_tile", {}),
    "scenes.garden.frame": ("scenes.garden.bars", {}),
    "scenes.garden.handling": ("scenes.garden.tile_controls", {"Handling": "TileControls"}),
    "scenes.garden.pointing": ("scenes.garden.tile_pointers", {"Pointing": "TilePointers"}),
    "scenes.garden.scenery": ("scenes.garden.bench_painter", {"Scenery": "BenchPainter"}),
    "scenes.match_scene": ("scenes.match.match_scene", {}),
    "scenes.menu.typing": ("scenes.menu.text_entry", {"Typing": "TextEntry"}),
    "scenes.race_marks": ("scenes.match.race_marks", {}),
    "scenes.screening": ("scenes.menu.demos", {"Screening": "FramedScene"}),
    "scenes.seat_marks": ("scenes.match.seat_marks", {}),
    "scenes.sitting": ("scenes.match.seated_match", {"Sitting": "SeatedMatch"}),
    "scenes.starting": ("scenes.match.match_setup", {}),
}
_PREFIX = f"{__package__}."  # a wheel has the package inside another


class _Redirect:
    """Finds and loads an old module, which is the new one itself: a patch made through one name holds for both."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        moved = name.startswith(_PREFIX) and name.removeprefix(_PREFIX) in _MOVED
        return ModuleSpec(name, self) if moved else None  # type: ignore[arg-type]  # importlib.abc is slow to import

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        new_name, classes = _MOVED[placeholder.__name__.removeprefix(_PREFIX)]
        module = sys.modules[placeholder.__name__] = import_module(_PREFIX + new_name)
        for old, new in classes.items():
            setattr(module, old, getattr(module, new))


def redirect_old_names() -> None:
    sys.meta_path.append(_Redirect())
