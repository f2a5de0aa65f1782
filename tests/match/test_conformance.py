"""Every game, at small and full tables, with each option alone and with all together."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import is_dataclass, replace
from functools import partial
from random import Random

import msgspec
import pytest

from game.games.cup.rules import Standing
from game.games.quick.calls import Call, Claim
from game.games.ultimo import rules as ultimo
from game.match import BadRecord, Entry, Kind, Knowledge, follow
from game.match.catalog import CATALOG, hooks_of
from game.match.history import History
from game.match.prompt import path_to
from game.match.record import Record
from game.match.replay import play_out
from game.match.state import recall, view_in_play
from game.rules import Refusal
from game.rules.cards.dealing import TieBroken
from game.rules.cards.hands import Drew, Played
from game.rules.cards.pack import Card, Deal, Rolled
from game.rules.garden.gardening import Phase
from tests.cases import case
from tests.tables import match_of
from tools.playthroughs import random_action

RANDOM_ACTIONS = 150
MOST_ACTIONS = 1500  # normal bots finish within this


def option_mixes(game, seats):
    changed = {}
    for option in game.options:
        choices = option.choices([None] * seats)
        changed[option.id] = choices[0] if option.usual == choices[-1] else choices[-1]
    return [{}, *({name: value} for name, value in changed.items()), changed]


def with_secrets_changed(rules, state, seat, dice):
    """A state that this seat cannot tell from the real one."""
    if isinstance(state, Standing):
        return replace(state, game=with_secrets_changed(rules, state.game, seat, dice))
    if hasattr(state, "stock") and state.hands and not rules.setup.on("open-hands"):
        hidden = [*state.stock, *(card for other, hand in enumerate(state.hands) if other != seat for card in hand)]
        dice.shuffle(hidden)
        hands = tuple(
            hand if other == seat else tuple(hidden.pop() for _ in hand) for other, hand in enumerate(state.hands)
        )
        return replace(state, hands=hands, stock=tuple(hidden))
    if hasattr(state, "calls") and state.phase is Phase.CALL:
        calls = (call if call.seat == seat else Call(call.seat, Claim.IMPOSSIBLE) for call in state.calls)
        return replace(state, calls=tuple(calls))
    if hasattr(state, "debts"):
        held = iter(dice.sample(sum(state.piles, ()), sum(map(len, state.piles))))
        return replace(state, piles=tuple(tuple(next(held) for _ in pile) for pile in state.piles))
    return replace(state, pack=state.pack[::-1]) if hasattr(state, "pack") else state


def secret_cards(rules, state):
    """The cards that not everybody may see. Those that are raced for are spoken of wherever they are."""
    if isinstance(state, Standing):
        return secret_cards(rules, state.game)
    if hasattr(state, "stock"):
        return {*state.stock, *(() if rules.setup.on("open-hands") else sum(state.hands, ()))}
    raced_for = {getattr(state, "dice", None), getattr(state, "card", None)}
    return {*getattr(state, "pack", ()), *sum(getattr(state, "piles", ()), ())} - raced_for


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    value = msgspec.structs.astuple(value) if isinstance(value, msgspec.Struct) else value
    parts = vars(value).values() if is_dataclass(value) else value if isinstance(value, tuple | list) else ()
    return {card for part in parts for card in cards_in(part)}


def check_events_keep_secrets(rules, state, action, dice):
    """Events name no card that stays hidden, and are the same whatever the secrets, unless the table then differs."""
    after, events = rules.apply(state, action)
    named = cards_in([event for event in events if not isinstance(event, Rolled | TieBroken)])
    hidden = named & secret_cards(rules, state) & secret_cards(rules, after)
    # The table shows what a joker counts as, wherever that card is.
    assert not hidden or hidden <= cards_in(rules.view(after, None)), "an event names a secret"
    twin = with_secrets_changed(rules, state, getattr(action, "seat", None), dice)
    if twin is state:  # nothing is secret
        return
    with suppress(Refusal):
        twin_action = rules.chance(twin, dice) if isinstance(action, Deal | ultimo.DrawCards) else action
        twin_after, twin_events = rules.apply(twin, twin_action)
        if rules.view(twin_after, None) == rules.view(after, None):
            assert twin_events == events, "an event depends on a secret"


def prompt_in(rules, history, state, seat):
    """The prompt of a seat that has been shown everything, if the match stood at this state."""
    known = Knowledge(seat, view_in_play(history, state, seat), rules.awaits(state), partial(recall, history, seat))
    return hooks_of(rules.in_play(state)[0]).prompt(known)


def moves_in(choices):
    return [move for choice in choices for move in ([choice.move] if choice.move else moves_in(choice.choices))]


def check_prompt(rules, history, seat, dice):
    """A prompt offers only what the rules allow, survives JSON, and is the same whatever the seat's secrets are."""
    state = history.state
    prompt = prompt_in(rules, history, state, seat)
    assert prompt == prompt_in(rules, history, with_secrets_changed(rules, state, seat, dice), seat)
    assert msgspec.json.encode(json.loads(sent := msgspec.json.encode(prompt))) == sent
    if prompt.kind is Kind.CHOOSE:
        assert seat in rules.awaits(state).movers
        offered = moves_in(prompt.choices)
        for move in dice.sample(offered, min(3, len(offered))):
            assert follow(prompt.choices, path_to(prompt.choices, move))[-1].move == move
            rules.apply(state, history.decode(Entry(0, json.loads(msgspec.json.encode(move)))))
        if prompt.cards and not rules.awaits(state).timer:
            assert set(offered) == set(rules.moves(rules.view(state, seat), seat)), "a turn offers every move"


CASES = [
    case(game.id, seats, usual=seats == min(3, game.seats[-1]))
    for game in CATALOG.values()
    for seats in game.seats
    if seats in (game.seats[0], 3, 4, 10, game.seats[-1])
]


@pytest.mark.parametrize(("game", "seats"), CASES)
def test_random_play_loses_nothing_leaks_nothing_and_replays(game, seats):
    dice = Random(seats)
    for options in option_mixes(CATALOG[game], seats):
        match = match_of(game, [None] * seats, **options)
        rules, history, earlier = match.rules, History(match.rules), []
        while len(history.entries) < RANDOM_ACTIONS and not rules.awaits(history.state).outcome:
            state = history.state
            # An action from another moment is mostly illegal now.
            for action in *dice.sample(earlier, min(1, len(earlier))), random_action(rules, state, dice):
                try:
                    history.do(action)
                    earlier.append(action)
                    break
                except Refusal as refusal:
                    assert history.state is state
                    assert action in earlier or refusal.reason == "needless"
            if history.state is not state:
                check_events_keep_secrets(rules, state, action, dice)
            assert rules.pieces(history.state), f"the rules of {game} must say what their pieces are"
            found, expected = rules.pieces(history.state)
            assert Counter(found) == Counter(expected)
            seat = dice.choice([None, *range(seats)])
            assert rules.view(with_secrets_changed(rules, history.state, seat, dice), seat) == rules.view(
                history.state, seat
            )
            if len(history.entries) % 5 == 0:
                check_prompt(rules, history, dice.choice(rules.awaits(history.state).movers or rules.seats), dice)
        stored = msgspec.json.encode(msgspec.structs.replace(match.record, actions=tuple(history.entries)))
        assert msgspec.json.decode(stored, type=Record).replay().state == history.state


@pytest.mark.parametrize("game", ["domino", "ultimo"])
@pytest.mark.parametrize(
    ("leak", "complaint"),
    [
        (lambda hand: Played(0, hand[0]), "names a secret"),
        (lambda hand: Drew(0, sum(card.is_special for card in hand)), "depends on a secret"),
    ],
)
def test_an_event_that_leaks_is_noticed(monkeypatch, game, leak, complaint):
    step = CATALOG[game].rules.step

    def leaky_step(rules, state, action):
        after, events = step(rules, state, action)
        return after, [*events, leak(after.hands[0])] if after.hands[0] else events

    monkeypatch.setattr(CATALOG[game].rules, "step", leaky_step)
    with pytest.raises(AssertionError, match=complaint):
        test_random_play_loses_nothing_leaks_nothing_and_replays(game, 3)


@pytest.mark.parametrize(("game", "seats"), CASES)
def test_normal_bots_finish(game, seats):
    mixes = option_mixes(CATALOG[game], seats)
    # With every harder rule on the largest bed, a team of bots needs hundreds of moves, and a minute to think of them.
    hardest = {name: value for name, value in mixes[-1].items() if name != "bed" or not CATALOG[game].together}
    for options in mixes[0], mixes[(1 + seats % max(1, len(mixes) - 2)) % len(mixes)], hardest:
        match = match_of(game, ["normal"] * seats, seats, **options)
        outcome = play_out(match)
        assert len(match.history.entries) < MOST_ACTIONS
        assert outcome.winners or CATALOG[game].together
        assert match.record.replay().state == match.history.state


@pytest.mark.parametrize("game", CATALOG)
def test_a_record_with_a_wrong_number_in_it_is_refused_or_plays_but_never_crashes(game):
    dice, refused = Random(1), 0
    match = match_of(game, ["normal"] * CATALOG[game].seats[0])
    play_out(match)

    def spoiled(value):
        if isinstance(value, dict | list | tuple) and value:
            key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value = dict(value) if isinstance(value, dict) else list(value)
            value[key] = spoiled(value[key])
            return value
        return dice.choice([-1, 0, 5, 99, None, [], "red"])

    for _ in range(60):
        entries = match.history.entries[: dice.randint(1, min(60, len(match.history.entries)))]
        entries[-1] = Entry(0, spoiled(entries[-1].action))
        refused += 1
        with suppress(BadRecord):
            History(match.rules, entries)
            refused -= 1
    assert refused > 20
