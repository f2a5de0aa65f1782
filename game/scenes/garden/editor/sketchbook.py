"""The editor's sketch: it is stored at each change, and every change can be undone."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from ....rules.garden.tile import Tile
from ....rules.puzzles.sketch import Sketch
from ....storage import Notice
from ....storage.own_levels import find_level, save_level
from ... import Context
from .files import ask_to_replace

_MOST_UNDONE = 500


class Sketchbook:
    def __init__(self, app: Context, kit: Sequence[Tile], changed: Callable[[], None]) -> None:
        self._app, self._kit, self._changed = app, kit, changed
        self.sketch = (app.store.settings.sketch or Sketch()).lawful(kit)
        self.earlier = app.store.earlier_sketches
        self.later: list[Sketch] = []

    def change(self, sketch: Sketch) -> None:
        """Any planted tile that the change puts in the wrong is taken out."""
        if sketch != self.sketch:
            self.earlier[:] = [*self.earlier, self.sketch][-_MOST_UNDONE:]
            self.later.clear()
            self._keep(sketch.lawful(self._kit))

    def amend(self, sketch: Sketch) -> None:
        """Add to the last change, so that one Undo takes back a whole stroke of the brush."""
        self._keep(sketch.lawful(self._kit))

    def undo(self) -> None:
        self.later.append(self.sketch)
        self._keep(self.earlier.pop())

    def redo(self) -> None:
        if self.later:
            self.earlier.append(self.sketch)
            self._keep(self.later.pop())

    def _keep(self, sketch: Sketch) -> None:
        self._app.store.settings.sketch = self.sketch = sketch
        self._changed()

    def save(self) -> None:
        """Save the sketch as a level file. If it has a file already, the player is asked first."""
        if old := find_level(self._app.store, self.sketch.file):
            ask_to_replace(self._app, old, self._write)
        else:
            self._write(None)

    def _write(self, in_place_of: Path | None) -> None:
        store, puzzle = self._app.store, self.sketch.puzzle(self._kit)
        if path := save_level(store, puzzle, in_place_of) if puzzle else None:
            self._keep(replace(self.sketch, file=path.name))
        store.notices.append(Notice("level_saved", str(path), good=True) if path else Notice("cannot_save"))
