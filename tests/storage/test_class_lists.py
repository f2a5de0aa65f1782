import zipfile
from pathlib import Path

import pytest

from game.storage import people
from game.storage._listing import Listing
from game.storage._sheets import text_sheet
from game.storage.class_list import BadList, names_in, read_class_list
from game.storage.store import Store

WORKBOOKS = Path(__file__).parent / "class-lists"
NAMES = ["Kiss Győző", "Nagy Anna", "Nagy Anna"]


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_workbook_gives_its_pupils_and_a_far_cell_is_refused(ending):
    assert read_class_list(WORKBOOKS / f"class.{ending}") == NAMES
    with pytest.raises(BadList, match="too_large_sheet"):
        read_class_list(WORKBOOKS / f"far-cell.{ending}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize(
    "text",
    [
        "Kiss Győző\nNagy Anna\nNagy Anna",
        "\ufeffNév\r\n\r\n1. Kiss Győző \r\n2) Nagy\u00a0Anna\r\n 3.Nagy  Anna\r\n4.\r\n",
        "sep=;\nSorszám;Vezetéknév;Keresztnév;Jegy\n1;Kiss;Győző;5\n2;Nagy;Anna;\n3;Nagy;Anna\n;;\n",
        "Második osztály\n\n1. Kiss Győző\n2. Nagy Anna\n3. Nagy Anna\n\nFehér Edit",
        '1,"Kiss Győző"\r2,Nagy Anna,\r03\tNagy\tAnna',
        "Viselt név\tSzületési idő\tAnyja neve\nKiss Győző\t2018.03.14.\tTóth Éva\nNagy Anna\t\tKun Ida\nNagy Anna",
        "Családi név;Utónév\nKiss;Győző\nNagy;Anna\nNagy;Anna\nÖsszesen;3",
        'Tanulók\n"Vezetéknév";"Utónevek";Cím\nKiss;Győző;"Pécs\nKert u. 1."\nNagy;Anna;\nNagy;Anna;\nLétszám: 3 fő',
        '2.b névsor\n"Kiss\nGyőző"\nNagy Anna\nNagy Anna\n3 fő',
        "Kiss;Győző;2018.03.14.\nNagy;Anna;2018.04.01.\nNagy;Anna;2019.01.02.",
        "2018-03-14;Kiss Győző\n2018-04-01;Nagy Anna\n2019-01-02;Nagy Anna",
        "Név;Keresztnév\nKiss Győző;Győző\nNagy Anna;Anna\nNév;Keresztnév\nNagy Anna;Anna",
    ],
    ids=range(12),
)
def test_a_class_list_gives_the_same_names_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "class.csv").write_bytes(text.lstrip("\ufeff").encode(encoding))
    assert read_class_list(tmp_path / "class.csv") == names_in(text) == NAMES


def test_a_list_from_a_web_page_is_tidied():
    assert names_in("• Kiss Gyo\u030bzo\u030b\n- Nagy Anna\u200b\n(3) Nagy Anna") == NAMES


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"%PDF-1.4 Anna", "not_utf8"),
        (b"PK\x03\x04 Anna", "not_utf8"),
        ((WORKBOOKS / "class.xls").read_bytes()[:700], "not_utf8"),
        (b"Anna\n" * 2001, "too_large_sheet"),
        (b"Anna;" * 101, "too_large_sheet"),
        (b"Anna " * 500_000, "too_large"),
        (b"Anna\n" + b"x" * 101, "long_name"),
        (b"\n1.\n", "empty"),
        (b"", "empty"),
    ],
    ids=range(9),
)
def test_a_bad_class_list_is_refused_with_its_cause(tmp_path, content, kind):
    (tmp_path / "class.txt").write_bytes(content)
    with pytest.raises(BadList) as refusal:
        read_class_list(tmp_path / "class.txt")
    assert refusal.value.kind == kind


def test_a_small_workbook_that_unpacks_to_too_much_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 3_000_000)
    with pytest.raises(BadList, match=r"too_large$"):
        read_class_list(tmp_path / "class.xlsx")


def test_where_no_column_is_likely_none_is_guessed():
    listing = Listing(text_sheet("Kiss Győző;Tóth Éva\nNagy Anna;Kun Ida"))
    with pytest.raises(BadList, match="no_column"):
        listing.names()
    assert not Listing(text_sheet("Sorszám,Születési idő,Anyja neve\n1,2018-03-14,Tóth Éva")).columns
    listing.columns = [0]
    assert listing.names() == NAMES[:2]


def test_odd_names_are_kept_and_no_pupil_is_dropped_as_a_title():
    for names in ["=1+1", "-1+1", "2Pac"], ["Smith, John", "Doe, Jane"], ["Anna", "Bori", "Cili"], ["李明", "علي"]:
        assert names_in("\n".join(names)) == names
    assert names_in("Anna\nBori\n1. Cili\n2. Dani") == ["Anna", "Bori", "Cili", "Dani"]
    assert names_in("Név;Anyja neve\nKiss Anna;Nagy Éva") == ["Kiss Anna"]
    assert names_in("Name,Surname\nJohn,Smith") == ["John Smith"]


def test_different_names_never_look_the_same_on_screen():
    store = Store(None)
    names = ["Szentgyörgyi Anna", "Szabadhegyi Anna", "Szentmihályi Anna", "Szentgyörgyvári Anna", "Sz. Anna"]
    names += ["Horváth Annamária-Boglárka", "Halász Annamária-Boglárka"]
    shown = [person.seat.name for person in [people.add_person(store, name) for name in names]]
    assert shown[:2] == ["Sze. Anna", "Sza. Anna"]
    assert len(set(shown)) == len(names) and max(map(len, shown)) <= 14
