"""The parts of a build that need no PyInstaller."""

import os
import shutil
import tomllib

import pytest

from tools.packaging import archive, licences
from tools.packaging.extras import add_extras, draw_icon
from tools.packaging.systems import LINUX, SYSTEMS


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_an_archive_holds_one_folder_with_first_steps_in_both_languages(tmp_path, system):
    (folder := tmp_path / system.name).mkdir()
    add_extras(system, draw_icon(tmp_path), folder)
    shutil.unpack_archive(archive.pack(folder, tmp_path / "dist" / system.archive), tmp_path / "ő")
    [unpacked] = (tmp_path / "ő").iterdir()
    [steps] = unpacked.glob("START HERE*")
    text = steps.read_text(encoding="utf-8-sig")
    assert all(part in text for part in ("(English)", "(Magyar)", system.data_folder, f"{system.program} --kiosk"))
    assert ("FAT32" in text) is (system is LINUX)
    assert unpacked.name == system.name
    assert (unpacked / "mosolykert.desktop").exists() is (system is LINUX)


def test_an_archive_that_is_too_large_fails_and_leaves_the_last_one(tmp_path, monkeypatch):
    (folder := tmp_path / "mosolykert").mkdir()
    last = archive.pack(folder, tmp_path / "dist" / LINUX.archive)
    before = last.read_bytes()
    (folder / "large").write_bytes(os.urandom(20_000))
    monkeypatch.setattr(archive, "MOST_MIB", 0.01)
    with pytest.raises(OSError, match="may take"):
        archive.pack(folder, last)
    assert [path.read_bytes() for path in last.parent.iterdir()] == [before]


def test_every_package_that_the_game_needs_has_its_licence_in_a_build(pytestconfig):
    needed = (line.partition(">")[0] for line in (pytestconfig.rootpath / "requirements.txt").read_text().split())
    assert set(needed) <= set(licences._PACKAGES)


def test_an_installed_wheel_allows_the_same_versions_as_a_clone(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["dependencies"] == (pytestconfig.rootpath / "requirements.txt").read_text().split()
