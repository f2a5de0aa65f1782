"""Every time that shapes a match, in seconds."""

from ..rules import Beat, Limit
from .seats import Age

PACES = ("gentle", "normal", "brisk")

FALSE_START = 0.15  # nobody can see a card and press sooner
TOGETHER = 0.08
WAIT_FOR_PHONES = 0.25  # after a first press, for an earlier one that is still crossing a poor Wi-Fi
CHORD = 0.06  # a seat's second key so soon after its first was pressed with it
DRUMMING = 0.45  # presses that follow each other so closely are one run
CHOOSING_A_KEY = 0.25  # what it takes to choose among four keys. Beside such seats, a single key counts so much later
CUE_WAIT = (0.5, 1.3)
HELD_KEY_WAIT = 2.0
BLOCKED_KEY = 2.0
COUNTDOWN = 2.4
READING = 1.5  # the least that a message stays
COMPLAINT = 2.6  # how long a refusal shows
BOUNCE = 0.25  # a key that bounces, or a rival's late touch, is not the answer
DOUBLE_PRESS = 0.6  # Enter so soon after one's own move is a slip, not a call
LATE_PRESSES = 1.0  # after a game's last race, they must not choose anything on the next screen

PICK_STEP, SLOW_PICK_STEP = 0.6, 1.1
PICK_LEAD_IN = 0.4
PICK_GRACE = 0.15  # a press so soon after a hop was meant for the choice that the light left
AT_ONCE = 0.001  # a foregone answer waits only for one that comes with the press
GO_ON_AFTER = 3.0  # of the standings; until then a seat's press was meant for the last game
RESUMING = 1.2  # before a race goes on after a miss
SKIP_AFTER = 0.6  # an earlier press was meant for the race, and not for its message
CATCHING = 1.5  # after Ultimo's head start, before the next person's pick
SEEING_A_PLAY = 1.3  # with hidden hands, before the next one is lifted
KEY_REST = 1.3  # how long a small child is shown to wait
IMPATIENCE = 0.6  # a small child who did not wait for the card has the table's longest delay for it, and this more

LONGEST_UNATTENDED = 5.0  # of any one beat, when only bots play
SLICES_PER_STEP = 12  # of a search, between two frames

EVEN_CAP = 2.0
EVEN_LONGEST = 4.0
EVEN_PER_CARD = 0.25  # of lead
EVEN_QUICKEST_GUESS = 0.65  # for a grown-up's press
EVEN_BESIDE_CHILD = 1.12
EVEN_BESIDE_OLDER_CHILD = 0.47
EVEN_IN_A_SEARCH = 3.0  # a delay counts so many times in Find It, where everybody takes that much longer

# By pace.
_LIMITS = {
    Limit.CARD: (4, 2.5, 1.6),
    Limit.ROLL: (20, 12, 8),
    Limit.ANSWER: (8, 5, 3),
    Limit.CALL: (10, 7, 5),  # Quick Gardener has up to eight calls to read
    Limit.HEAD_START: (1.5, 1.5, 1.5),
    Limit.LOOK: (8, 5, 3),
    Limit.SHOW: (60, 40, 25),
    Limit.STALL: (10, 10, 10),
    Limit.COUNTDOWN: (20, 20, 20),
}
_OPEN = {
    Limit.CARD: {Age.GROWN_UP: (3, 1.8, 1.4), Age.CHILD: _LIMITS[Limit.CARD], Age.SMALL_CHILD: (5, 3.5, 2.5)},
    Limit.ROLL: {Age.GROWN_UP: (15, 9, 7), Age.CHILD: _LIMITS[Limit.ROLL], Age.SMALL_CHILD: (20, 15, 12)},
}
_GRACE = (1.0, 0.5, 0.4)
_BEATS = {
    Beat.NONE: (0, 0, 0),
    Beat.MOVE: (0.9, 0.6, 0.5),
    Beat.ROLL: (2.2, 1.7, 1.4),
    Beat.RESULT: (2.5, 1.5, 1.5),
    Beat.PENALTY: (4, 3, 2.2),  # its reason has to be read
    Beat.LESSON: (3.5, 3, 3),
    Beat.COUNTDOWN: (COUNTDOWN,) * 3,
    Beat.STUDY: (7, 5, 4),
    Beat.STANDINGS: (600, 600, 600),  # until the people say Go on
}


def limit(kind: Limit, pace: str) -> float:
    return _LIMITS[kind][PACES.index(pace)]


def open_for(kind: Limit, pace: str, age: Age) -> float:
    """Return how long somebody of that age needs a card or a roll to stay open."""
    return _OPEN[kind][age][PACES.index(pace)]


def grace(pace: str) -> float:
    """Return the pause after a race, in which presses that come too late cost nothing."""
    return _GRACE[PACES.index(pace)]


def beat(kind: Beat, pace: str) -> float:
    return _BEATS[kind][PACES.index(pace)]
