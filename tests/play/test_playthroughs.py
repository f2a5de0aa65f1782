"""The rules as they were checked in. docs/architecture.md says what to do about a difference."""

from datetime import date

import pytest

from game.play.catalog import CATALOG
from game.play.puzzle_grower import daily_puzzle
from game.rules.search import finish
from game.storage.codes import write_code
from tools.playthroughs import _FOLDER, _read, _retold, _tables


@pytest.mark.parametrize("path", sorted(_FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_the_rules_make_the_same_of_the_same_actions(path):
    text = path.read_text(encoding="utf-8")
    assert _retold(text).splitlines() == text.splitlines()
    assert "REFUSED" not in text
    assert "careless" in path.name or text.splitlines()[-1].startswith("  Outcome")


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_todays_revision_has_playthroughs_with_every_option_and_the_largest_table(game):
    paths = [_FOLDER / name for name, _ in _tables(game)]
    assert all(path.exists() for path in paths), "run python -m tools.playthroughs"
    records = [_read(path.read_text(encoding="utf-8")) for path in paths]
    assert {len(record.seats) for record in records} >= {game.seats[0], game.seats[-1]}
    for option in game.options:
        used = {record.options.get(option.id) for record in records}
        values = option.values or ("1", str(game.seats[-1]))
        assert used >= set(values if len(values) <= len(records) else (values[0], values[-1])), option.id


@pytest.mark.parametrize(
    ("day", "code"),
    [
        ("2026-12-25", "JJVFZ-XZZG0-0W01K-DMYE8-H32Z7-8KV6E-4SCP6-NXB8E-BXA"),
        ("2027-01-01", "JK37Q-ZZZF0-00C00-C8J5T-9VEAZ-BGVJY-AEVQA-MWKQ9-152GP"),
        ("2028-02-28", "J3832-5V7VE-KD6Z4-XY5X6-HQHMV-SA7XF-X"),
    ],
)
def test_the_daily_puzzle_of_a_date_never_changes(day, code):
    assert write_code(finish(daily_puzzle(date.fromisoformat(day)))) == code
