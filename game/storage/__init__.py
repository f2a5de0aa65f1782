"""Files: levels, settings, profiles and records. What the launch does without is imported from its own module."""

from .bests import best_of
from .codes import ALPHABET, LONGEST_CODE, BadCode, write_code
from .documents import (
    MOST_PEOPLE,
    Choice,
    Effort,
    OperatorChoices,
    Ornament,
    OtherPuzzle,
    Profile,
    Profiles,
    SchoolClass,
    Settings,
    SharedClass,
    Trophy,
    Volume,
    Work,
)
from .evening import crowns_of, crowns_tonight
from .files import Notice, delete_for_good, encode
from .identity import looked_up
from .levels import level_files, level_text, load_kit, load_level
from .lock import AlreadyOpen, FolderLock, lock_folder
from .own_garden import PRICES, dwellers, earned, flowers_of, is_open, newcomers, next_puzzle, purse, puzzle_after
from .people import add_person, choose, room_for
from .people_files import file_of
from .pins import LONGEST_PIN, PIN_FILE, SHORTEST_PIN, WrongTries, can_be_pin, kept_pin, new_pin
from .progress import (
    EDITED,
    Task,
    campaign_task,
    earns_extra_star,
    has_solved,
    side_path_task,
    take_up,
    typed_task,
    unfinished_other_tasks,
    unfinished_task,
)
from .recordings import KINDS, RATE, SECONDS, Kind, clip_of, folder_of
from .results import Counted, count_result, guests_to_ask, keep_guests, leave_as_guests, stars_for
from .seated_people import (
    as_guest,
    as_next_animal,
    identified,
    joined_by,
    not_seated,
    owner_of,
    person_at,
    recognised,
    remember,
    seated,
    with_usual_keys,
)
from .store import FILES, Store
from .taught import has_practised, note_practised, note_taught
from .titles import number_title, printed_title
from .toml_file import BadFile, read_toml
from .visits import DAYS_KEPT, Counts, Visits
from .writer import unused_path, write_atomically
