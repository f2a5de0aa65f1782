import csv
import io
from datetime import date, timedelta

import pytest

from game.cli import main
from game.storage import Counts, Store, Visits, lock_folder
from game.storage.tables import csv_text

DAY = date(2030, 3, 1)


def test_a_spreadsheet_gets_its_languages_separators_and_no_formula():
    rows = [["Győző", "=1+1", " @x", "a,b;c", -2]]
    assert csv_text(rows, "en") == "\ufeffGyőző,'=1+1,' @x,\"a,b;c\",-2\r\n"
    assert csv_text(rows, "hu") == "\ufeffGyőző;'=1+1;' @x;\"a,b;c\";-2\r\n"


def test_400_days_are_kept_and_a_wrong_clock_erases_only_one():
    visits = Visits()
    for number in range(403):
        visits.add(DAY + timedelta(number), Counts(visits=1))
    assert (len(visits.days), min(visits.days)) == (400, DAY + timedelta(3))
    assert visits.last(7, DAY + timedelta(403)).visits == 6
    visits.add(date(2099, 1, 1), Counts(errors=1))
    assert (len(visits.days), min(visits.days)) == (400, DAY + timedelta(4))


def test_the_report_has_a_row_a_day_and_changes_nothing_while_the_game_is_open(tmp_path, capsysbinary):
    folder, out = tmp_path / "data", tmp_path / "visits.csv"
    store = Store(folder)
    store.visits.add(DAY, Counts(2, 100, {"mine": 1}, 4))
    store.visits.add(DAY, Counts(1, 80, {"mine": 1, "cup": 1}, errors=1))
    store.flush()
    with lock_folder(folder):
        before = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
        assert main(["report", "visits", "--data-dir", str(folder), "--lang", "hu", "--out", str(out)]) == 0
        assert main(["--lang", "hu", "report", "Visits", "--data-dir", str(folder)]) == 0
        assert before == {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    assert capsysbinary.readouterr().out == out.read_bytes()
    (row,) = csv.DictReader(io.StringIO(out.read_text("utf-8-sig")), delimiter=";")
    assert list(row.values())[:6] == ["2030-03-01", "3", "3", "3", "4", "1"]
    assert (row["Nap"], row["Dominó"], row["Mosolykupa"]) == ("2030-03-01", "0", "1")


@pytest.mark.parametrize(
    ("stored", "flags", "cause"),
    [
        ("{", [], "damaged"),
        ('{"version": 99}', [], "newer version"),
        ('{"version": 1}', ["--out", "visits.json"], "not a .csv file"),
        ('{"version": 1}', ["--data-dir", "missing"], "no data folder missing"),
    ],
)
def test_a_report_that_cannot_be_made_says_why(tmp_path, monkeypatch, capsys, stored, flags, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "visits.json").write_text(stored)
    assert main(["report", "visits", "--data-dir", ".", *flags]) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == [stored]
