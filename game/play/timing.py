"""Every time that shapes a match, in seconds."""

from ..rules.contract import Beat, Limit

PACES = ("gentle", "normal", "brisk")

FALSE_START = 0.15  # nobody can see a card and press sooner
TOGETHER = 0.08
CUE_WAIT = (0.6, 1.7)
HELD_KEY_WAIT = 2.0
BLOCKED_KEY = 2.0
COUNTDOWN = 2.4
ANSWER_STEP = 1.0
DWELL = 1.2
READING = 1.5  # the least that a message stays
COMPLAINT = 2.6  # how long a refusal shows
BOUNCE = 0.25  # a key that bounces, or a rival's late touch, is not the answer
DOUBLE_PRESS = 0.6  # Enter so soon after one's own move is a slip, not a call
LATE_PRESSES = 1.0  # after a game's last race, they must not choose anything on the next screen

LONGEST_UNATTENDED = 5.0  # of any one beat, when only bots play
SLICES_PER_STEP = 12  # of a search, between two frames

EVEN_STEP = 0.05
EVEN_AFTER_MISS = 0.2
EVEN_CAP = 2.0
EVEN_BESIDE_CHILD = 1.2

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
}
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


def beat(kind: Beat, pace: str) -> float:
    return _BEATS[kind][PACES.index(pace)]
