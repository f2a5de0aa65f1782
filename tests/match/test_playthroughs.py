"""The rules as they were checked in. docs/architecture.md says what to do about a difference."""

from datetime import date

import pytest

from game.match import OPEN_PHONES
from game.match.catalog import CATALOG
from game.match.puzzle_grower import daily_puzzle
from game.rules import finish
from game.storage import write_code
from tools.playthroughs import FOLDER, read_record, retold, tables


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_the_rules_make_the_same_of_the_same_actions(path):
    text = path.read_text(encoding="utf-8")
    assert retold(text).splitlines() == text.splitlines()
    assert "REFUSED" not in text
    assert "careless" in path.name or text.splitlines()[-1].startswith("  Outcome")


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_todays_revision_has_playthroughs_with_every_option_and_the_largest_table(game):
    paths = [FOLDER / name for name, _ in tables(game)]
    assert all(path.exists() for path in paths), "run python -m tools.playthroughs"
    records = [read_record(path.read_text(encoding="utf-8")) for path in paths]
    assert {len(record.seats) for record in records} >= {game.seats[0], game.seats[-1]}
    for option in set(game.options) - {OPEN_PHONES}:  # only the screen reads that one
        used = {record.options.get(option.id, option.usual) for record in records}
        values = option.values or ("1", str(game.seats[-1]))
        assert used >= set(values if len(values) <= 3 else (values[0], values[-1])), option.id


@pytest.mark.parametrize(
    ("day", "child", "code"),
    [
        ("2026-12-25", False, "JJVFZ-XZZG0-0W01K-DMYE8-H32Z7-8KV6E-4SCP6-NXB8E-BXA"),
        ("2026-12-27", False, "J3834-ZVVY4-9T5T2-5TES2-4M9NH-5XF82-5X"),
        ("2026-12-28", False, "K3G10-HQ59X-78KRB-XRHAH-QG8K7-97DP4-TEFZX-5TCTF-MKWBD-ATRP1-47G"),
        ("2026-12-29", False, "K3R11-PKSTR-9SMBT-FX6AT-KCKPQ-CY6NX-BBK8T-EZ7Q9-AABFC-GFPE8"),
        ("2026-12-30", False, "K337Q-ZZZZQ-QZEQW-9R09G-011P8-TZ9MQ-X79XE-DBBSA-ATN78-TX7WK-RYDS1-TC"),
        ("2026-12-31", False, "K30G3-48BR0-9K009-8GTSM-SPRXN-SNXQY-4B7V7-6JZ46-QCJMV-XY7KX-REK2"),
        ("2027-01-01", True, "JJJQF-ZQ703-001B4-7VX2G-KYFN4-TBYH4-KVKQR-7"),
        ("2027-01-02", True, "J2JQQ-ZZ000-469ZN-FKA4H-2DPV2-F2XAB-DPGK3-7S"),
        ("2027-01-03", True, "J2PFF-ZQ2PT-NPN4W-NWX74-4H5PD-0JHX"),
    ],
)
def test_the_daily_puzzle_of_a_date_never_changes(day, child, code):
    assert write_code(finish(daily_puzzle(date.fromisoformat(day), child=child))) == code
