"""Matches in a chosen position, and short ways to play them with the seats' keys."""

from random import Random

from msgspec.structs import replace

from game.games.find.rules import TouchCard
from game.games.shout.rules import ShortHands
from game.games.ultimo.rules import PACK
from game.match import ANIMALS, Age, Level, Seat, Stage
from game.match.match import Match
from game.match.record import new_record
from game.rules import Pressed, TimeUp, without
from game.rules.cards.dealing import TurnCard
from game.rules.cards.pack import BASE, SPECIALS, Deal, Roll
from game.storage import load_kit
from tests.tables import card, cards
from tools.matches import with_block

SMALL, CHILD, GROWN_UP = Age
KIT = load_kit()


def seats_of(players):
    """A number of grown-ups, or an age or a bot's level for each seat."""
    players = [GROWN_UP] * players if isinstance(players, int) else players
    pairs = zip(ANIMALS, players, strict=False)
    return tuple(Seat(animal, bot=one) if isinstance(one, Level) else Seat(animal).aged(one) for animal, one in pairs)


def record_of(game, players, **options):
    return new_record(game, seats_of(players), {name.replace("_", "-"): v for name, v in options.items()}, KIT)


def match_after(game, players, *actions, start=0, **options):
    record = record_of(game, players, **options)
    history = record.replay()
    for action in actions:
        history.do(action, start)
    match = Match(replace(record, actions=tuple(history.entries)), Random(1))
    wait(match, 0)
    return match


def with_blocks(match, *numbers):
    for number in numbers or range(len(match.seats)):
        match.hand_over(number, with_block(match.seats[number]))
    return match


def find_with(players, held=None, **options):
    """The dice name the card that was dealt to place 20, in corner 2. `held` has the place of a card for its seat."""
    won = [(Roll(BASE[place]), Pressed((seat,)), TouchCard(seat, place)) for seat, place in (held or {}).items()]
    return match_after("find", players, Deal(rest=BASE), *sum(won, ()), Roll(BASE[20]), **{"even": "off"} | options)


def mine_with(players, turned, **options):
    """Three seats: 0 has orange, blue, yellow and red; 1 green, purple, happy and angry; 2 the other faces."""
    deal = Deal((SPECIALS[:4], SPECIALS[4:8], SPECIALS[8:]))
    actions = deal, Roll(card("purple in_love")), TurnCard(card(turned))
    return match_after("mine", players, *actions, **{"even": "off"} | options)


def shout_with(players, dealt, dice="purple in_love", **options):
    """The first card goes to seat 1. The last one is open, and nobody has pressed at the others."""
    count = len(seats_of(players))
    aliases = [Deal(tuple((one,) for one in SPECIALS[:count]))] if options.get("aliases") else []
    turns = [action for one in cards(dealt) for action in (TurnCard(one), TimeUp())][:-1]
    actions = ShortHands(tuple(range(-len(BASE) % count))), *aliases, Roll(card(dice)), *turns
    return match_after("shout", players, *actions, **{"even": "off"} | options)


def ultimo_with(players, hands, top, *actions, **options):
    hands = tuple(map(cards, hands))
    deal = Deal(hands, (card(top), *without(PACK, card(top), *sum(hands, ()))))
    return match_after("ultimo", players, deal, *actions, **options)


def wait(match, seconds):
    match.advance(match.now + seconds)


def until(match, condition):
    """Returns how long it took."""
    start = match.now
    while not condition():
        match.advance(match.next_due()[0])
    return match.now - start


def until_open(match):
    return until(match, lambda: match.referee.stage is Stage.OPEN)


def key(match, seat, after=0.5):
    return match.key(seat, match.now + after)


def take(match, wanted):
    """Press when the light is on that move or branch."""
    pick = match.pick
    index = next(index for index, choice in enumerate(pick.choices) if wanted in (choice.move, choice.branch))
    match.key(pick.seat, pick.light.time_of(index) + pick.light.step / 2)


def events_of(match, kind):
    return [event for event in match.take_events() if isinstance(event, kind)]
