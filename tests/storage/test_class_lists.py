import zipfile
from pathlib import Path

import pygame
import pytest

from game.scenes import Screen
from game.storage import Store, people
from game.storage.listing import Listing, listings_of, read_sheets
from game.storage.sheets import BadList, text_sheet
from tests.players import KeyboardPlayer

WORKBOOKS = Path(__file__).parent / "class-lists"
NAMES = ["Kiss Győző", "Nagy Anna", "Nagy Anna"]
each_kind = pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])


def names_of(path):
    return listings_of(read_sheets(path))[0].names()


def names_in(text):
    return listings_of([text_sheet(text)])[0].names()


@each_kind
def test_a_workbook_gives_its_pupils_and_a_far_cell_is_refused(ending):
    assert names_of(WORKBOOKS / f"class.{ending}") == NAMES
    with pytest.raises(BadList, match="too_large_sheet"):
        names_of(WORKBOOKS / f"far-cell.{ending}")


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
    assert names_of(tmp_path / "class.csv") == names_in(text) == NAMES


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
        names_of(tmp_path / "class.txt")
    assert refusal.value.kind == kind


def test_a_small_workbook_that_unpacks_to_too_much_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 17_000_000)
    with pytest.raises(BadList, match=r"too_large$"):
        names_of(tmp_path / "class.xlsx")


@each_kind
@pytest.mark.parametrize("name", ["hidden-sheet", "long-time", "parents"])
def test_a_hidden_sheet_a_number_shown_as_a_time_and_a_name_over_two_rows_change_nothing(name, ending):
    (listing,) = listings_of(read_sheets(WORKBOOKS / f"{name}.{ending}"))
    assert listing.names() == NAMES


@each_kind
def test_hidden_rows_start_out_left_out_and_a_merged_surname_is_both_childrens(ending):
    (listing,) = listings_of(read_sheets(WORKBOOKS / f"filtered.{ending}"))
    assert listing.names() == ["Kiss Győző", "Nagy Anna", "Nagy Bori"]
    listing.dropped.remove(2)
    assert listing.names()[1] == "Tóth Éva"


@each_kind
def test_a_locked_workbook_is_said_to_have_a_password(ending):
    with pytest.raises(BadList, match="password"):
        names_of(WORKBOOKS / f"locked.{ending}")


@each_kind
@pytest.mark.parametrize("name", ["class.xls", "class.xlsx", "class.csv"])
def test_a_workbook_is_read_whatever_its_name_ends_in(tmp_path, ending, name):
    (tmp_path / name).write_bytes((WORKBOOKS / f"class.{ending}").read_bytes())
    assert names_of(tmp_path / name) == NAMES


def changed(name, folder, parts):
    with zipfile.ZipFile(WORKBOOKS / name) as old, zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, parts.get(part) or old.read(part))
    return folder / name


@pytest.mark.parametrize("text", ["x" * 30_000, '<t:s t:c="30000"/>'], ids=["letters", "spaces"])
def test_a_tiny_ods_that_repeats_a_long_cell_is_refused(tmp_path, text):
    cell = f'<t:table-cell t:number-columns-repeated="100"><t:p>{text}</t:p></t:table-cell>'
    xml = f'<a xmlns:t="t"><t:table><t:table-row t:number-rows-repeated="2000">{cell}</t:table-row></t:table></a>'
    with pytest.raises(BadList, match=r"too_large$"):
        names_of(changed("class.ods", tmp_path, {"content.xml": xml}))


def test_an_xlsx_that_repeats_a_long_text_is_refused(tmp_path):
    rows = '<row><c t="s"><v>0</v></c></row>' * 100
    parts = {
        "xl/sharedStrings.xml": f"<sst><si><t>{'x' * 200_000}</t></si></sst>",
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    with pytest.raises(BadList, match=r"too_large$"):
        names_of(changed("parents.xlsx", tmp_path, parts))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Tom Reed,Student\nAnn Lee,Student\nBo Fox,Student", "Tom Reed|Ann Lee|Bo Fox"),
        ("Tom,Student\nAnn,Student", "Tom|Ann"),
        ("Robins\nTom Reed, Student\nAnn Lee, Student", "Tom Reed|Ann Lee"),
        ("Tom Reed,Student", "Tom Reed"),
        ("Eve Day,Teacher\nTom Reed,Student\nAnn Lee,Student", "Tom Reed|Ann Lee"),
        ("tanuló;Kiss Anna\ntanuló;Nagy Éva", "Kiss Anna|Nagy Éva"),
        ("Name,Contact\nTom Reed,Mother\nAnn Lee,Father", "Tom Reed|Ann Lee"),
        ("Ann,Lee\nTom,Child\nBo,Fox", "Ann Lee|Tom Child|Bo Fox"),
        ("Student,Grade\nTom,5\nAnn,4", "Tom|Ann"),
        ("Student,Parent\nTom Reed,Eve Reed", "Tom Reed"),
        ("Legal Forename,Legal Surname,Preferred Forename,Preferred Surname\nThomas,Reed,Tom,Reed", "Tom Reed"),
        ("Forename,Surname,Preferred Forename\nThomas,Reed,Tom\nAnn,Lee,", "Thomas Reed|Ann Lee"),
        ("First name,Last name,Preferred name\nThomas,Reed,Tom\nAnn,Lee,", "Thomas Reed|Ann Lee"),
        ("Preferred name,Legal name\nTom,Thomas Reed\n,Ann Lee", "Thomas Reed|Ann Lee"),
        ("Full name,Preferred first name\nThomas Reed,Tom", "Thomas Reed"),
        ("Vezetéknév;Utónév 1;Utónév 2\nKiss;Anna;Éva\nNagy;Pál;", "Kiss Anna Éva|Nagy Pál"),
        ("Kiss Anna\nForrás Péter\nKelt Éva\nForrás: KRÉTA\nKelt 2025. 09. 01.", "Kiss Anna|Forrás Péter|Kelt Éva"),
        ("Vezetéknév;Utónév\nKiss;Anna\nForrás;Péter", "Kiss Anna|Forrás Péter"),
        ("Név;Jegy\nKiss Anna;5\nNagy Éva;4\n\nForrás;KRÉTA", "Kiss Anna|Nagy Éva"),
    ],
)
def test_roles_forms_of_a_name_and_footers_are_told_from_names(text, names):
    assert names_in(text) == names.split("|")


@pytest.mark.parametrize("text", ["Tom,Child\nAnn,Lee\nBo,Fox", "Tom,Robins\nAnn,Robins\nBo,Robins"])
def test_a_word_that_may_or_may_not_be_a_surname_is_asked_about(text):
    with pytest.raises(BadList, match="no_column"):
        names_in(text)


def test_a_western_list_keeps_its_letters_and_only_unicode_goes_without_advice(tmp_path):
    names = ["Inés Muñoz", "José García", "María Peña", "Begoña Ibáñez", "Tom Reed", "Iñigo Núñez", "Ana López"]
    for encoding in "cp1252", "utf-8", "utf-8-sig", "utf-16":
        (tmp_path / "class.csv").write_bytes("\n".join(names).encode(encoding))
        (listing,) = listings_of(read_sheets(tmp_path / "class.csv"))
        assert (listing.names(), listing.letters_guessed) == (names, encoding == "cp1252")


def test_the_preview_advises_on_a_text_that_is_not_unicode_and_a_heading_can_be_ticked_in(rig, tmp_path):
    (tmp_path / "class.csv").write_bytes("Child\nInés Muñoz".encode("cp1252"))
    rig.scenes.reset(Screen.CORNER)
    KeyboardPlayer(rig).choose("add")
    rig.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "class.csv")))
    KeyboardPlayer(rig).choose("row 0")
    rig.arcade.canvas.written = written = []
    rig.picture()
    assert "not Unicode" in " ".join(line.text for line in written)
    assert rig.scenes.top.names[0] == "Child"


def test_a_renamed_pupil_is_recognised_in_the_list_and_stands_for_one_row_only():
    store = Store(None)
    people.rename(store, people.add_person(store, "Thomas Reed"), "Tom")
    assert people.not_yet_there(store, ["Ann Lee", "Thomas Reed"]) == ["Ann Lee"]
    assert people.not_yet_there(store, ["Thomas Reed", "Thomas Reed"]) == ["Thomas Reed"]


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
