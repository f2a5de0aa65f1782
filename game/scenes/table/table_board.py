"""What the card games share: the animals round the table, the dice, flying cards, and the banner above them."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect, Vector2
from pygame.typing import Point

from ...art import Drawing, Pose, card_art, die_art, die_sides, head_art, icon, pip_die_art, props
from ...engine import Intent, touched
from ...language import as_sentence
from ...match import Hushed, News, R, Stage, Tone, timing
from ...rules import Event, Move, V
from ...rules.cards.dealing import TieBroken, Turned
from ...rules.cards.hands import Played
from ...rules.cards.pack import Card, Mimic, Rolled
from ...rules.cards.piles import Excused, Lapsed, Missed, Paid, Won
from ...ui import FILL, LONG_AGO, Canvas, Flights, at_most, bar, centred, columns, inset, placed, rows, theme, tumble
from ..host.board import Board
from ..host.race_marks import Tag, referee_tags
from . import scenery
from .antics import Antics
from .banner import Banner, banner_line, draw_banner, photo_finish
from .bench import Manner, SeatBench, bench_in, draw_bench, draw_bubble, draw_legs, draw_pile, draw_snail, draw_tags
from .table_layout import Needs, TableLayout, table_layout

TUMBLE = 0.7
MOST_FLYING = 5
_REASON_STAYS = 7.0  # by a seat that has paid, while play goes on
_STILL_AFTER = timing.CUE_WAIT[0]  # into the wait for a card, nothing moves any more
_TONES = {theme.SUN: Tone.WON, theme.ROSE: Tone.WRONG, theme.SKY: Tone.OUT}  # by a banner's colour


class TableBoard(Board[R, V]):
    needs: Needs

    def set_up(self) -> None:
        self.flights = Flights(self.motion)
        self._antics = Antics(self.motion)
        self.banner: Banner | None = None
        self.rolled_at = LONG_AGO
        self._calm_at = self.motion.now  # the last time that no card was awaited or open
        self._played_by, self._played_at = 0, LONG_AGO  # of the last card
        self._mimic: tuple[Card, float] | None = None
        self._scores: list[int] = []  # as they were before the last event
        self._counts: dict[int, tuple[int, float]] = {}  # by seat: the score that it shows, and since when
        self._counted_at: dict[int, float] = {}  # by seat: when the cards on their way will have arrived
        self._remarks: dict[int, tuple[str, str, float]] = {}  # by seat: a text's key, its colour, and until when

    @placed
    def layout(self) -> TableLayout:
        return table_layout(self.stage, len(self.match.seats), self.needs)

    @placed
    def panels(self) -> list[FRect]:
        return self.layout.panels

    @placed
    def benches(self) -> list[SeatBench]:
        return [bench_in(panel, self.stage, pile=self.needs.piles, cards=self.needs.own_cards) for panel in self.panels]

    @property
    def _taken(self) -> list[FRect]:
        """No scenery may stand on these."""
        return [*self.panels, *self.layout.cards, self.layout.hand]

    @placed
    def _centrepiece(self) -> FRect:
        """Where cards come from and go to, when it is not a seat."""
        return at_most(self.layout.middle, 280, 280)

    @placed
    def middle(self) -> Point:
        return self._centrepiece.center

    @placed
    def middle_size(self) -> float:
        return min(self._centrepiece.size)

    # What each game fills in.

    def score(self, seat: int) -> int:
        raise NotImplementedError

    def prompt(self) -> str:
        return ""

    def tags(self, seat: int) -> list[Tag]:
        return []

    def is_marked(self, seat: int) -> bool:
        """The turn is seen to pass only when the last card has landed."""
        return seat == self._played_by if self._card_is_flying else seat in self.match.awaiting.movers

    @property
    def _card_is_flying(self) -> bool:
        return self.motion.progress(self._played_at, Flights.SECONDS) < 1

    def paint_seat(self, canvas: Canvas, seat: int, area: FRect) -> None:
        """Draw the seat's own cards."""

    def paint_middle(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_place(self, canvas: Canvas) -> None:
        """The game's place is painted once. It is pale behind the words at the top, and dark under the cards."""
        scenery.meadow(canvas)
        scenery.blanket(canvas, self.layout.middle)

    def _holds_the_die(self, seat: int) -> bool:
        return False

    def _sleeps_for(self, seat: int) -> int:
        """Return for how many cards the seat sits out."""
        return 0

    def _evidence_against(self, seat: int) -> tuple[Card, ...]:
        """Return the cards that show why this seat has just missed."""
        return ()

    def pile_at(self, seat: int) -> Point:
        return self.benches[seat].pile_top(self._count(seat) * self.needs.piles)

    def says(self) -> Sequence[str]:
        if self._mimic:
            return (self.t("table.mimic", face=""),)
        if not self.banner:
            return (self._spoken_prompt(),)
        photo = self.t("race.photo_finish") if photo_finish(self.banner, self.seated_match) else ""
        return banner_line(self.banner, self.seated_match), photo

    def news_for(self, seat: int) -> News | None:
        """The seat's own deed comes first, then what it pays or sits out, and last what the others did."""
        t, banner, referee = self.t, self.banner, self.match.referee
        line = banner_line(banner, self.seated_match) if banner else ""
        remark, colour, until = self._remarks.get(seat, ("", "", LONG_AGO))
        remark = t(remark) if self.match.now < until else ""
        gain = banner.gains[seat] if banner and banner.gains else 0
        if seat in referee.out and not gain:
            return News(as_sentence(t(f"race.{referee.out[seat]}")), Tone.WRONG)
        if remark and colour == theme.SKY:
            return News(as_sentence(remark), Tone.WAIT)
        if banner and banner.seat == seat:
            return News(line, self._tone_of(banner))
        if gain < 0:
            return News(t("phone.gives", what=line, n=-gain), Tone.OWING)
        if gain > 0 and banner and banner.seat is not None:
            return News(t("phone.gets", who=self.name(banner.seat)), Tone.WON)
        if self._sleeps_for(seat) or self._is_out(seat):
            rest = t("phone.sit_out") if self._is_out(seat) else t("phone.sit_out_cards", n=self._sleeps_for(seat))
            return News(as_sentence(t("word.headed", first=remark, second=rest) if remark else rest), Tone.OUT)
        return News(line, self._tone_of(banner) if banner.seat is None else Tone.PLAIN) if banner else None

    def _tone_of(self, banner: Banner) -> Tone:
        """Return the tone for the seat that the banner is about, or for all if it is about none."""
        return Tone.LOST if banner.key.endswith(".lapsed") else _TONES.get(banner.colour, Tone.PLAIN)

    def _is_out(self, seat: int) -> bool:
        return False

    def _spoken_prompt(self) -> str:
        return self.prompt()

    def panel_of(self, seat: int) -> Point | None:
        return self.panels[seat].center

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        return self.panels[seat].center

    # Input and events.

    def seat_at(self, intent: Intent) -> int | None:
        point = touched(intent)
        return next((seat for seat, panel in enumerate(self.panels) if point and panel.collidepoint(point)), None)

    def handle(self, intent: Intent) -> bool:
        seat = self.seat_at(intent)
        if seat is None or seat not in self.seated_match.people or not self.match.game.races:
            return False
        self.seated_match.key(seat)
        return True

    def announce(
        self,
        key: str,
        event: Event,
        seat: int | None = None,
        colour: str = theme.CREAM,
        card: Card | None = None,
        n: int = 0,
    ) -> None:
        until = self.match.now + max(self.match.held_for(event), timing.READING)
        gains = (
            self.score(seat) - before for seat, before in enumerate(self._scores) if isinstance(event, Won | Missed)
        )
        self.banner = Banner(key, until, seat, colour, card, n, isinstance(event, Won), tuple(gains))

    def notice(self, event: Event) -> None:
        match event:
            case Turned():
                self.banner = None
                self._be_still()
            case Rolled():
                self.rolled_at = self.motion.now
            case Played(seat):
                self._played_by, self._played_at = seat, self.motion.now
                self._antics.toss(seat)
            case Won(seat, card, reason):
                self.announce(f"won.{reason}", event, seat, theme.SUN, card)
                self._remarks.pop(seat, None)
            case Missed(seat, reason):
                self.announce(f"missed.{reason}", event, seat, theme.ROSE)
                self.banner = self.banner and replace(self.banner, evidence=self._evidence_against(seat))
                self._remarks[seat] = f"why.{reason.removesuffix('_pays')}", theme.ROSE, self.match.now + _REASON_STAYS
            case Hushed(seat, reason):
                self._remarks[seat] = f"hushed.{reason}", theme.SKY, self.match.now + timing.READING
            case Excused(seat):
                self.announce("table.excused", event, seat, theme.SKY)
            case Lapsed(card):
                self.announce(f"{self.game}.lapsed", event, card=card)
            case TieBroken(seat, card):
                self.announce("table.tie_card" if card else "table.tie_lots", event, seat, theme.SUN, card)
            case Paid(giver, taker, count):
                self.fly(giver, taker, count)
            case Mimic(card):
                self._mimic = card, self.match.now + self.match.held_for(event)

    def fly(self, giver: int | None, taker: int | None, count: int, card: Card | None = None) -> None:
        """Cards change hands. A `card` from the middle is a prize, which its taker hugs."""
        start, end = (self.middle if seat is None else self.pile_at(seat) for seat in (giver, taker))
        sizes = (self.middle_size if giver is None else 56, self.middle_size if taker is None else 56)
        if card and taker is not None:
            self._award(taker, card, start, sizes[0])
        for index in range(bool(card and taker is not None), min(count, MOST_FLYING)):
            delay = 0.2 + 0.05 * index
            self.flights.launch(card_art(None if index else card), start, end, sizes, delay)
            self._count_after(giver, delay)
            self._count_after(taker, delay + Flights.SECONDS)

    def _award(self, seat: int, card: Card, start: Point, size: float) -> None:
        self._count_after(seat, self._antics.award(seat, card, start, size))

    def _count_after(self, seat: int | None, seconds: float) -> None:
        """The seat's number waits for its cards."""
        if seat is not None:
            self._counted_at[seat] = max(self._counted_at.get(seat, LONG_AGO), self.motion.now + seconds)

    def _count(self, seat: int) -> int:
        return self._counts[seat][0] if seat in self._counts else self.score(seat)

    def _cards_at(self, seat: int) -> int:
        """Return what the seat's number becomes, once nothing is on its way."""
        return self.score(seat)

    def _be_still(self) -> None:
        self.flights.clear()
        self._antics.clear()
        self._counted_at.clear()

    def update(self) -> None:
        self._scores = [self.score(seat) for seat in self.rules.seats]
        if self.match.referee.stage is Stage.WAITING and self.motion.now - self._calm_at > _STILL_AFTER:
            self._be_still()
        for seat in self.rules.seats:
            count = self._cards_at(seat)
            if seat not in self._counts:
                self._counts[seat] = count, LONG_AGO
            elif count != self._count(seat) and self.motion.now >= self._counted_at.get(seat, LONG_AGO):
                self._counts[seat] = count, self.motion.now
        # A result stays up through the wait for the next card.
        stays = self.match.awaiting.cue and not self.seated_match.instruction
        if self.banner and self.match.now >= self.banner.until and not stays:
            self.banner = None
        race = self.match.awaiting.race
        if self.match.referee.stage is Stage.CLOSED or (race and race.standing):
            self._calm_at = self.motion.now
        if self._mimic and self.match.now >= self._mimic[1]:
            self._mimic = None

    # Drawing.

    def backdrop(self, canvas: Canvas) -> None:
        def paint() -> None:
            self.paint_place(canvas)
            for bench in self.benches:
                draw_legs(canvas, bench)

        canvas.backdrop(paint, (self.game, len(self.panels)))

    def paint(self, canvas: Canvas) -> None:
        name, prompt = self.layout.name, self.layout.prompt
        canvas.text(self.t(f"game.{self.game}"), name.midleft, 24, align="left", width=name.width)
        covered = self.banner and self.layout.banner.colliderect(prompt)
        if self.seated_match.instruction and not covered:
            canvas.panel(self.layout.banner, theme.SKY, 24)
            canvas.paragraph(self.t.again(self.seated_match.instruction), inset(self.layout.banner, 16, 4), 24)
        elif not covered:
            canvas.paragraph(self.prompt(), prompt, 24)
        for seat, bench in enumerate(self.benches):
            self._paint_bench(canvas, seat, bench)
        self.paint_middle(canvas)

    def paint_players(self, canvas: Canvas) -> None:
        for seat, bench in enumerate(self.benches):
            draw_bench(canvas, bench, self.seated_match, seat, "", self._count(seat), 0)
            look = self.match.seats[seat].look
            self.app.puppets.draw_whole(canvas, look, bench.feet, bench.size, facing=bench.facing, watching=self.middle)

    def _verdict(self, seat: int) -> str:
        """Return the banner's colour, while it is about this seat."""
        return self.banner.colour if self.banner and self.banner.seat == seat else ""

    def _has_missed(self, seat: int) -> bool:
        return self._verdict(seat) == theme.ROSE or seat in self.match.referee.out

    def _paint_bench(self, canvas: Canvas, seat: int, bench: SeatBench) -> None:
        won, marked = self._verdict(seat) == theme.SUN and self.banner and self.banner.timed, self.is_marked(seat)
        if won or marked:
            canvas.art(props.RAYS if won else props.HALO, bench.heart, bench.size * (1.34 if won else 1.02))
        rim = theme.ALARM if self._has_missed(seat) else theme.SUN if won or marked else ""
        count, since = self._counts.get(seat, (self.score(seat), LONG_AGO))
        draw_bench(canvas, bench, self.seated_match, seat, rim, count, self.motion.bump(since, 0.2))
        if self.needs.piles:
            draw_pile(canvas, bench, count, self.motion.bump(since, 0.2))
        manner = self._manner(seat)
        # It leans in from the wait until the race is over, whatever the card.
        lean = self.motion.ease(self._calm_at + 0.05, 0.4)
        look, watching = self.match.seats[seat].look, self._watched
        self.app.puppets.draw_whole(
            canvas, look, bench.feet, bench.size, facing=bench.facing, watching=watching, lean=lean, **manner
        )
        self.paint_seat(canvas, seat, bench.cards)

    @property
    def _watched(self) -> Point:
        """The animals look at whoever the banner is about, and otherwise at the cards."""
        seat = self.banner.seat if self.banner and self.match.holding else None
        return self.middle if seat is None else self.benches[seat].heart

    def _manner(self, seat: int) -> Manner:
        if antic := self._antics.manner(seat):
            return antic
        if self.match.referee.on_its_way(seat) or self.seated_match.just_pressed(seat):
            return Manner(pose=Pose.RAISE)  # towards no corner
        if self._sleeps_for(seat) and not self._verdict(seat):
            return Manner(pose=Pose.DROOP, eyes="shut")
        return Manner(held=pip_die_art(5)) if self._holds_the_die(seat) else Manner()

    def paint_over(self, canvas: Canvas) -> None:
        for seat, bench in enumerate(self.benches):
            if self._has_missed(seat):
                lower = 0 if bench.roomy else 18  # clear of the bench above
                canvas.art(
                    props.RAIN, bench.overhead + Vector2(lower * bench.facing, lower), max(46, 0.46 * bench.size)
                )
            elif self.is_marked(seat):
                canvas.art(
                    props.POINTER, bench.overhead + Vector2(0, 4 * self.motion.sway()), max(34, 0.26 * bench.size)
                )
            draw_snail(canvas, bench, self.seated_match, seat)
            if not self.match.referee.on_its_way(seat):
                draw_tags(canvas, bench, self._all_tags(seat))
            if (advice := self._coaching(seat)) is not None:
                draw_bubble(canvas, bench, advice, colour=theme.SKY, most=(68, 76))  # the seat's cards stay in view
        self._antics.draw(canvas, self.benches, self.match.seats, self.pile_at)
        self.flights.draw(canvas)
        if self.banner:
            draw_banner(canvas, self.layout.banner, self.banner, self.seated_match)
        if self._mimic:
            picture, words = rows(self.stage, 520, 70, gap=30)
            canvas.veil()
            canvas.box(centred(picture.center, 520), theme.CREAM, 260)
            canvas.art(head_art(self._mimic[0]), picture.center, 450)
            line = self.t("table.mimic", face=self.t(f"face.{self._mimic[0].face}"))
            canvas.text(line, words.center, 48, theme.CREAM, width=words.width - 40)

    def _remark(self, seat: int) -> list[Tag]:
        key, colour, until = self._remarks.get(seat, ("", "", LONG_AGO))
        picture = icon("cross") if colour == theme.ROSE else None
        return [Tag(self.t(key), colour, picture)] if self.match.now < until else []

    def _coaching(self, seat: int) -> Drawing | None:
        """A child who cannot read is shown a raised hand for "wait", and an eye for "look again"."""
        key, colour, until = self._remarks.get(seat, ("", "", LONG_AGO))
        shown = colour == theme.SKY and self.match.now < until
        return icon("hand" if key == "hushed.wait" else "eye") if shown else None

    def _all_tags(self, seat: int) -> list[Tag]:
        """Bad news comes first."""
        marks = referee_tags(self.seated_match, seat, self.banner.seat if self.banner and self.banner.timed else None)
        asleep = [Tag(str(cards), theme.SKY, icon("sleep"))] if (cards := self._sleeps_for(seat)) else []
        return sorted([*asleep, *self._remark(seat), *marks, *self.tags(seat)], key=lambda t: t.colour != theme.ROSE)

    def paint_dice(
        self, canvas: Canvas, card: Card | None, centres: tuple[Point, Point], size: float, *, tumbling: bool = True
    ) -> None:
        if card is None:
            return
        progress = self.motion.progress(self.rolled_at, TUMBLE) if tumbling else 1
        for side, centre, spin in zip((Card(card.colour, None), Card(None, card.face)), centres, (1, -1), strict=True):
            tumble(canvas, die_sides(side), die_art(side), centre, size, progress, spin)

    def _paint_dice_card(self, canvas: Canvas, card: Card | None, area: FRect, caption: str) -> None:
        """The dice, with a line on what their card is good for beside them, or under them where there is more room."""
        dice, words = rows(area, FILL, 50, gap=0) if area.width < 380 else columns(at_most(area, 420), 210, FILL, gap=8)
        left, right = columns(dice, *[min(dice.height, 96)] * 2, gap=10)
        self.paint_dice(canvas, card, (left.center, right.center), left.width)
        if card:
            canvas.paragraph(self.t(caption), words, theme.SMALL, theme.CREAM)

    def paint_cards_left(self, canvas: Canvas, count: int, centre: Point) -> None:
        canvas.text(self.t("table.cards_left" if count else "table.last_card", n=count), centre, 20, theme.CREAM)

    def paint_timer(self, canvas: Canvas, rect: FRect) -> None:
        share = self.match.timers.share_left(self.match.now)
        bar(canvas, rect, float(self.match.referee.stage is Stage.WAITING) if share is None else share)
