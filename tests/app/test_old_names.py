from importlib import import_module

import pytest

from game._old_names.tables import MOVED, RENAMED_CLASSES, RENAMED_MEMBERS


@pytest.mark.parametrize("old", MOVED)
def test_an_old_import_path_gives_the_module_itself_with_its_old_class_names(old):
    module = import_module(f"game.{old}")
    assert module is import_module(f"game.{MOVED[old]}")
    for before, now in RENAMED_CLASSES.get(MOVED[old], {}).items():
        assert getattr(module, before) is getattr(module, now)


@pytest.mark.parametrize("path", RENAMED_MEMBERS)
def test_an_old_attribute_reads_the_new_one(path):
    for owner, members in RENAMED_MEMBERS[path].items():
        for old, new in members.items():
            alias = vars(getattr(import_module(f"game.{path}"), owner))[old]
            assert alias.fget(type("Holder", (), {new: 7})()) == 7


def test_the_table_of_practice_ideas_has_every_game_with_a_practice():
    from game.play.practice_ideas import IDEAS

    assert [idea.name for idea in IDEAS["find"]] == ["seek", "held"]
    assert "cup" not in IDEAS
