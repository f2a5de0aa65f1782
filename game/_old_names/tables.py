"""What earlier releases called things. Every module is named by its path below `game`."""

# By old and new folder of scenes: the modules that kept their names.
_MOVED_SCENES = {
    ("scenes", "board_parts"): "board race_marks seat_marks",
    ("scenes", "match"): "boards match_scene",
    ("scenes.garden", "bench"): "bars bench_painter carried_tile demonstration garden_layout places tile_controls"
    " tile_pointers bench",
    ("scenes.garden", "editor"): "editor editor_files",
    ("scenes.garden", "puzzle"): "first_steps puzzle puzzle_layout solved tasks",
    ("scenes.match", "board_parts"): "answer_picker board race_marks seat_marks seated_match",
    ("scenes.menu", "board_parts"): "keyboard_picture",
    ("scenes.menu", "dialogs"): "notice pause text_entry",
    ("scenes.menu", "kiosk"): "attract",
    ("scenes.menu", "map"): "arrival calendar garden_painter levels more_puzzles own_garden puzzle_map share",
    ("scenes.menu", "people"): "class_list corner person_editor profiles",
    ("scenes.menu", "settings"): "key_check keys languages settings",
}

# By old path: the path of today.
MOVED = {
    f"{old}.{name}": f"scenes.{new}.{name}" for (old, new), names in _MOVED_SCENES.items() for name in names.split()
} | {
    "cli.loading": "_old_names.quick_imports",
    "cli.quick_imports": "_old_names.quick_imports",
    "cli.making": "cli.puzzle_commands",
    "play.nursery": "play.puzzle_grower",
    "play.puzzling": "play.puzzle_session",
    "play.shortlist": "_old_names.shortlist",
    "scenes.answering": "scenes.board_parts.answer_picker",
    "scenes.garden.carrying": "scenes.bench.carried_tile",
    "scenes.garden.frame": "scenes.bench.bars",
    "scenes.garden.handling": "scenes.bench.tile_controls",
    "scenes.garden.hint_marks": "scenes.puzzle._hint_pages",
    "scenes.garden.pointing": "scenes.bench.tile_pointers",
    "scenes.garden.scenery": "scenes.bench.bench_painter",
    "scenes.menu.typing": "scenes.dialogs.text_entry",
    "scenes.screening": "scenes.menu.demos",
    "scenes.sitting": "scenes.board_parts.seated_match",
    "scenes.starting": "scenes.match.match_setup",
    "scenes.table.panels": "_old_names.panels",
    "storage.sitting": "storage.seated_people",
}

# By module: the old name of a class, and its name today.
RENAMED_CLASSES = {
    "play.puzzle_grower": {"Nursery": "PuzzleGrower"},
    "play.puzzle_session": {"Puzzling": "PuzzleSession"},
    "scenes.bench.bench_painter": {"Scenery": "BenchPainter"},
    "scenes.bench.tile_controls": {"Handling": "TileControls"},
    "scenes.bench.tile_pointers": {"Pointing": "TilePointers"},
    "scenes.board_parts.answer_picker": {"Answering": "AnswerPicker"},
    "scenes.board_parts.seated_match": {"Sitting": "SeatedMatch"},
    "scenes.dialogs.text_entry": {"Typing": "TextEntry"},
    "scenes.menu.demos": {"Screening": "FramedScene"},
}

# By module and class: the old name of an attribute, and its name today.
RENAMED_MEMBERS = {
    "scenes.bench.carried_tile": {"Carry": {"look": "shape"}},
    "scenes.board_parts.board": {"Board": {"sitting": "seated_match", "look": "view_of"}},
    "scenes.garden.drafting_board": {"DraftingBoard": {"handling": "controls"}},
    "scenes.garden.garden_board": {"GardenBoard": {"scenery": "painter"}},
    "scenes.garden.quick": {"QuickBoard": {"answering": "picker"}},
    "scenes.table.answer_board": {"AnswerBoard": {"answering": "picker"}},
    "scenes.match.match_scene": {"MatchScene": {"sitting": "seated_match"}},
    "scenes.puzzle.puzzle": {"PuzzleScene": {"puzzling": "session", "handling": "controls", "scenery": "painter"}},
}

# By module: the module of this package that gives it back its released functions and methods.
ADAPTED = {
    "play.even": "even",
    "play.practice_ideas": "practice_ideas",
    "scenes.map.garden_painter": "garden_plots",
    "scenes.puzzle._hint_pages": "hint_marks",
    "scenes.table.cup_sheet": "points_sheet",
    "storage.people": "people",
}
