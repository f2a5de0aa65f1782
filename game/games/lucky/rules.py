"""Lucky Gardener: make the rolled number out of your tiles, and plant them. Also its puzzle for one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from ...rules import Action, Beat, Event, GoOn, Move, Outcome, Pass, Refusal, Step, best, require, without
from ...rules.garden.draft import Draft, Review, lies_as_before
from ...rules.garden.gardening import (
    PIPS,
    Bloomed,
    DieRolled,
    Garden,
    GardenRules,
    Phase,
    Planted,
    Reach,
    RollDie,
    RollForStart,
    RoundScored,
    Said,
    ThrowDie,
    Took,
)
from ...rules.garden.planting import Take, TakeOut, lift, tiles_of
from ...rules.garden.plot import Planting
from ...rules.garden.sums import ALL_SIGNS, PLUS_MINUS, ChooseNumber, PlantSum, Sum, bracketings, numeral, sum_making
from ...rules.garden.swaps import Kind, Room, check_tiles, plant_all

MOST_TILES, MOST_WITH_BORROW, MOST_BORROWED = 3, 4, 2
LOSING_POINTS = 7
MOST_TURNS = 60
MISSES_TO_LOSE = 2
SHORT_CIRCLES = 2  # the most turns that each player has in a round of a short game


class DealTiles(Action, frozen=True):
    hands: tuple[tuple[int, ...], ...]


class Summed(Planted, frozen=True):
    beat = Beat.RESULT


class MissedSum(Event, frozen=True):
    """The player said "I can't", but this would have done."""

    move: PlantSum
    arithmetic: str
    beat = Beat.STUDY


@dataclass(frozen=True)
class LuckyGarden(Garden):
    idle: int = 0  # turns in a row without planting
    turns: int = 0
    fillers: tuple[int, ...] = ()  # who has filled the bed in this round of a short game


class Lucky(GardenRules[LuckyGarden]):
    id = "lucky"
    actions = (RollForStart, DealTiles, ThrowDie, RollDie, GoOn, Take, ChooseNumber, PlantSum, Pass, TakeOut)
    revision = 2  # in the first, the die rolled by itself

    @property
    def short(self) -> bool:
        return self.setup.on("short")

    @property
    def _to_roll(self) -> Phase:
        return Phase.THROW if self.since(2) else Phase.ROLL

    @property
    def signs(self) -> str:
        return ALL_SIGNS if self.setup.on("times") else PLUS_MINUS

    @property
    def most_tiles(self) -> int:
        return MOST_WITH_BORROW if self.setup.on("borrow") else MOST_TILES

    def start(self) -> LuckyGarden:
        return LuckyGarden(Phase.START, self.all_tiles, self.no_hands, contenders=self.seats)

    def chance(self, state: LuckyGarden, dice: Random) -> Action:
        if not (self.short and state.phase is Phase.START):
            return super().chance(state, dice)
        # Each seat gets one of the smallest tiles, then one of the next size, and so on, so the hands are alike.
        tiles, count = sorted(dice.sample(self.all_tiles, len(self.all_tiles)), key=self.plot.value), len(self.seats)
        layers = [dice.sample(tiles[start : start + count], count) for start in range(0, len(tiles) - count + 1, count)]
        return DealTiles(tuple(zip(*layers, strict=True)))

    # Sums.

    def sum_kinds(self, view: LuckyGarden) -> Iterator[tuple[Sum, Kind]]:
        """The choices of tiles that make the number, the simplest first. Some may have no way to be planted."""
        rooms: dict[tuple[int, ...], Room] = {}
        for size in range(1, self.most_tiles + 1):
            for count in range(min(size, MOST_BORROWED + 1) if self.setup.on("borrow") else 1):
                for borrowed in combinations(tiles_of(view.planted), count):
                    room = rooms[borrowed] = rooms.get(borrowed) or Room(self.plot, lift(view.planted, *borrowed))
                    for tiles in combinations([tile for tile in view.hand if room.spots(tile)], size - count):
                        if self.plot.value(*tiles) <= room.bare:
                            values = {tile: self.plot.tiles[tile].value for tile in tiles + borrowed}
                            if found := sum_making(view.die or 0, values, self.signs):
                                yield found, Kind(borrowed, tiles, room)

    def sums(self, view: LuckyGarden) -> Iterator[PlantSum]:
        return (
            PlantSum(view.turn, found, way, kind.out) for found, kind in self.sum_kinds(view) for way in kind.ways()
        )

    def moves(self, view: LuckyGarden, seat: int) -> Iterator[Move]:
        match view.phase:
            case Phase.PICK:
                yield from (Take(seat, tile) for tile in view.supply)
            case Phase.THROW:
                yield ThrowDie(seat)
            case Phase.CHOOSE:
                yield from (ChooseNumber(seat, keep=True), ChooseNumber(seat, keep=False))
            case Phase.TAKE_OUT:
                yield from (TakeOut(seat, (tile,)) for tile in tiles_of(view.planted))
            case _:
                yield from self.sums(view)
                yield Pass(seat)

    def reach(self, view: LuckyGarden, draft: Draft) -> Reach:
        if view.phase is Phase.SUM:
            borrowable = tiles_of(view.planted) if self.setup.on("borrow") else ()
            return Reach(view.hand + borrowable, why_not="only_your_hand", drafting=True)
        picks = {Phase.PICK: (view.supply, "pick_supply"), Phase.TAKE_OUT: (tiles_of(view.planted), "pick_bed")}
        pick, why_not = picks.get(view.phase, ((), "roll_first" if view.phase is Phase.THROW else "choose_number"))
        return Reach(pick=pick, why_not=why_not)

    def placing_fault(self, view: LuckyGarden, draft: Draft, planting: Planting) -> Refusal | None:
        if planting.tile in tiles_of(view.planted) and not lies_as_before(self.plot, view.planted, planting):
            return Refusal("borrowed_stays_out", piece=planting.tile)
        return super().placing_fault(view, draft, planting)

    def finished(self, seat: int, draft: Draft) -> Move:
        return PlantSum(seat, draft.sum, draft.plantings, draft.out)

    def result(self, sum: Sum) -> int | None:
        return sum.result([self.plot.value(tile) for tile in sum.tiles]) if sum.tiles else None

    def written(self, sum: Sum) -> str:
        result = self.result(sum)
        shown = "?" if result is None else numeral(result)
        return f"{sum.write([self.plot.value(tile) for tile in sum.tiles])} = {shown}"

    def arithmetic(self, view: LuckyGarden, draft: Draft) -> Review:
        """One tile is no sum, and is written as its number alone."""
        return Review(self.written(draft.sum) if draft.sum.signs else self.added_up(draft.sum.tiles))

    def check(self, view: LuckyGarden, move: Move) -> tuple[Planting, ...]:
        if not isinstance(move, PlantSum) or view.phase is not Phase.SUM:
            raise Refusal("not_now")
        tiles, signs = move.sum.tiles, move.sum.signs
        check_tiles(view.planted, move.borrowed, move.plantings, view.hand)
        require(move.plantings, "plant_something")
        require(sorted(tiles) == sorted(tiles_of(move.plantings) + move.borrowed), "no_such_tile")
        if len(move.borrowed) > MOST_BORROWED * self.setup.on("borrow"):
            raise Refusal("too_many_out", piece=move.borrowed[-1])
        require(len(tiles) <= self.most_tiles, f"at_most_{self.most_tiles}", tiles[-1])
        ways = bracketings(len(tiles)) if self.signs == ALL_SIGNS else [()]
        require(len(signs) == len(tiles) - 1 and set(signs) <= set(self.signs) and move.sum.brackets in ways, "not_now")
        planted = plant_all(self.plot, lift(view.planted, *move.borrowed), move.plantings)
        require(self.result(move.sum) is not None, "inexact", tiles[-1])
        require(self.result(move.sum) == view.die, "wrong_number" if signs else "wrong_tile", tiles[-1])
        return planted

    # Turns.

    def step(self, state: LuckyGarden, action: Action) -> Step[LuckyGarden]:
        match state.phase, action:
            case Phase.START, DealTiles(hands) if self.short:
                dealt = [tile for hand in hands for tile in hand]
                supply, hands = without(self.all_tiles, *dealt), tuple(tuple(sorted(hand)) for hand in hands)
                require(len(hands) == len(self.seats) and len(supply) + len(dealt) == len(self.all_tiles), "not_now")
                starter = self.after(len(state.sheet), 0)
                return replace(state, supply=supply, hands=hands, turn=starter, phase=Phase.THROW), []
            case Phase.THROW, ThrowDie():
                if self.plot.is_full(state.planted):  # in a short game, those who have yet to play get an empty bed
                    state = replace(state, supply=state.supply + tiles_of(state.planted), planted=())
                return replace(state, phase=Phase.ROLL), []
            case Phase.START, RollForStart(pips) if not self.short:
                return self.roll_for_start(state, pips, Phase.PICK)
            case Phase.PICK, Take(seat, tile):
                state = self.take(state, tile)
                phase = Phase.PICK if state.supply else self._to_roll
                return replace(state, turn=self.after(seat), phase=phase), [Took(seat)]
            case Phase.ROLL, RollDie(pips) if pips in PIPS:
                return replace(state, die=pips, turns=state.turns + 1, phase=Phase.SUM), [DieRolled(pips)]
            case Phase.CHOOSE, ChooseNumber(_, keep):
                return replace(state, turns=state.turns + keep, phase=Phase.SUM if keep else Phase.ROLL), []
            case Phase.SUM, PlantSum(seat, sum):
                state = replace(self.with_bed(state, self.check(state, action)), idle=0)
                events: list[Event] = [Summed(seat, self.written(sum))]
                if self.plot.is_full(state.planted) and self.short:
                    return self.end_turn(replace(state, fillers=(*state.fillers, seat)), [*events, Bloomed()])
                if self.plot.is_full(state.planted):
                    return self.filled(state), [*events, Bloomed()]
                return self.end_turn(state, events)
            case Phase.SUM, Pass(seat):
                missed = next(self.sums(state), None)
                events = [MissedSum(missed, self.written(missed.sum)) if missed else Said("no_sum", seat)]
                return self.missed(replace(state, idle=state.idle + 1), events)
            case Phase.TAKE_OUT, TakeOut(seat, (tile,)) if tile in tiles_of(state.planted):
                return self.end_turn(self.with_bed(state, lift(state.planted, tile)), [Took(seat)])
            case Phase.ROUND_OVER, GoOn():
                short_rounds = 3 if len(self.seats) < 4 else 2
                if len(state.sheet) == short_rounds if self.short else max(state.scores) >= LOSING_POINTS:
                    outcome = Outcome(best(state.scores, low_wins=True), state.scores, low_wins=True)
                    return replace(state, phase=Phase.OVER, outcome=outcome), []
                return replace(self.start(), sheet=state.sheet), []
        raise Refusal("not_now")

    def filled(self, state: LuckyGarden) -> LuckyGarden:
        return replace(state, phase=Phase.OVER, outcome=Outcome((state.turn,), state.scores, low_wins=True))

    def missed(self, state: LuckyGarden, events: list[Event]) -> Step[LuckyGarden]:
        return (replace(state, phase=Phase.TAKE_OUT), events) if state.planted else self.end_turn(state, events)

    def end_turn(self, state: LuckyGarden, events: list[Event]) -> Step[LuckyGarden]:
        if not self._round_is_over(state):
            phase = Phase.CHOOSE if state.idle else self._to_roll
            return replace(state, turn=self.after(state.turn), phase=phase), events
        sheet = (*state.sheet, tuple(len(hand) * (seat not in state.fillers) for seat, hand in enumerate(state.hands)))
        why = Said("circle_over" if self.short else "nobody_planted" if state.hand else "hand_empty", state.turn)
        return replace(state, sheet=sheet, phase=Phase.ROUND_OVER), [*events, why, RoundScored()]

    def _round_is_over(self, state: LuckyGarden) -> bool:
        if not self.short:
            return not state.hand or state.idle >= len(self.seats) or state.turns >= MOST_TURNS
        circles, rest = divmod(state.turns, len(self.seats))
        return not rest and (circles >= SHORT_CIRCLES or bool(state.fillers) or not all(state.hands))


class LuckySolo(Lucky):
    id = "lucky-solo"
    revision = 1

    @property
    def signs(self) -> str:
        return ALL_SIGNS

    def start(self) -> LuckyGarden:
        return LuckyGarden(Phase.ROLL, (), (self.all_tiles,))

    def chance(self, state: LuckyGarden, dice: Random) -> Action:
        rolls = self.setup.rolls
        return RollDie(rolls[state.turns % len(rolls)]) if rolls else super().chance(state, dice)

    def filled(self, state: LuckyGarden) -> LuckyGarden:
        return self.together(state, won=True, score=state.turns)

    def missed(self, state: LuckyGarden, events: list[Event]) -> Step[LuckyGarden]:
        if state.idle == MISSES_TO_LOSE:
            return self.together(state, won=False, score=state.turns), [*events, Said("two_misses", 0)]
        return super().missed(state, events)

    def end_turn(self, state: LuckyGarden, events: list[Event]) -> Step[LuckyGarden]:
        return replace(state, phase=Phase.ROLL), events
