"""What the card games share: the seats round the table, the dice, flying cards, and the banner that says who won."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect
from pygame.typing import Point

from ...art.cards import card_art, die_art, die_sides, head_art
from ...art.drawing import icon
from ...bots.bot import R
from ...engine.intents import Intent, touched
from ...play import timing
from ...play.referee import Hushed, Stage
from ...rules.cards.dealing import TieBroken, Turned
from ...rules.cards.pack import Card, Mimic, Rolled
from ...rules.cards.piles import Excused, Lapsed, Missed, Paid, Won
from ...rules.contract import Event, Move, V
from ...rules.garden.sums import numeral
from ...ui import backdrops, theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import FILL, at_most, columns, inset, placed, rows
from ...ui.motion import LONG_AGO, Flights, tumble
from ...ui.widgets import bar, tag, tag_width
from ..board_parts.board import Board
from ..board_parts.race_marks import Tag, draw_waiting_press, race_tags
from ..board_parts.seated_match import SeatedMatch
from .banner import Banner as Banner
from .banner import banner_line, draw_banner, photo_finish
from .panels import draw_panel, inside
from .table_layout import Needs, TableLayout, table_layout

TUMBLE = 0.7
MOST_FLYING = 5
_REASON_STAYS = 7.0  # on the panel of a seat that has paid, while play goes on


class TableBoard(Board[R, V]):
    panel_width = 290.0

    def __init__(self, sitting: SeatedMatch, game: str, rules: R, look: Callable[[int | None], V]) -> None:
        self.flights = Flights(sitting.app.motion)
        self.banner: Banner | None = None
        self.rolled_at = LONG_AGO
        self._calm_at = sitting.app.motion.now  # the last time that no card was awaited or open
        self._mimic: tuple[Card, float] | None = None
        self._scores: list[int] = []  # as last shown
        self._remarks: dict[int, tuple[str, str, float]] = {}  # by seat: a text's key, its colour, and until when
        super().__init__(sitting, game, rules, look)

    @property
    def _needs(self) -> Needs:
        return Needs(self.panel_width)

    @placed
    def layout(self) -> TableLayout:
        return table_layout(self.stage, len(self.match.seats), self._needs)

    @placed
    def panels(self) -> list[FRect]:
        return self.layout.panels

    @placed
    def banner_area(self) -> FRect:
        return self.layout.banner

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
        return seat in self.match.awaiting.movers

    def paint_seat(self, canvas: Canvas, seat: int, area: FRect) -> None:
        """The seat's own cards."""

    def paint_middle(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def _evidence_against(self, seat: int) -> tuple[Card, ...]:
        """The cards that show why this seat has just missed."""
        return ()

    def pile_at(self, seat: int) -> Point:
        return self.panels[seat].right - 34, self.panels[seat].y + 30

    def says(self) -> Sequence[str]:
        if self._mimic:
            return (self.t("table.mimic", face=""),)
        if not self.banner:
            return (self._spoken_prompt(),)
        photo = self.t("race.photo_finish") if photo_finish(self.banner, self.seated_match) else ""
        return banner_line(self.banner, self.seated_match), photo

    def _spoken_prompt(self) -> str:
        return self.prompt()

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
        self.own_key(seat)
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
                self.flights.clear()
            case Rolled():
                self.rolled_at = self.motion.now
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
        start, end = (self.middle if seat is None else self.pile_at(seat) for seat in (giver, taker))
        sizes = (self.middle_size if giver is None else 56, self.middle_size if taker is None else 56)
        for index in range(min(count, MOST_FLYING)):
            art = card_art(None if index else card)
            self.flights.launch(art, start, end, sizes, 0.35 + 0.1 * index, waits=bool(card and not index))

    def update(self) -> None:
        self._scores = [self.score(seat) for seat in self.rules.seats]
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
        backdrops.felt(canvas)

    def paint(self, canvas: Canvas) -> None:
        name, prompt = self.layout.name, self.layout.prompt
        canvas.text(self.t(f"game.{self.game}"), name.midleft, 24, theme.CREAM, align="left", width=name.width)
        covered = self.banner and self.banner_area.colliderect(prompt)
        if self.seated_match.instruction and not covered:
            canvas.panel(self.layout.banner, theme.SKY, 24)
            canvas.paragraph(self.t.again(self.seated_match.instruction), inset(self.layout.banner, 16, 4), 24)
        elif not covered:
            canvas.paragraph(self.prompt(), prompt, 24, theme.CREAM)
        for seat, panel in enumerate(self.panels):
            self._paint_panel(canvas, seat, panel)
        self.paint_middle(canvas)

    def _paint_panel(self, canvas: Canvas, seat: int, panel: FRect) -> None:
        banner = self.banner if self.banner and self.banner.seat == seat else None
        if banner or self.is_marked(seat):
            canvas.box(panel.inflate(14, 14), banner.colour if banner else theme.SUN, 27)
        colour = theme.STONE if seat in self.match.referee.out else theme.CREAM
        if banner and banner.colour == theme.ROSE:
            colour = theme.ROSE  # among ten panels, a pale ring alone is hard to find
        lit = self.seated_match.just_pressed(seat)
        person, score, face = self.match.seats[seat], str(self.score(seat)), partial(self._paint_animal, canvas, seat)
        draw_panel(canvas, panel, person, self.name(seat), score, colour, lit=lit, face=face)
        self.paint_seat(canvas, seat, inside(panel))

    def _paint_animal(self, canvas: Canvas, seat: int, centre: Point, size: float) -> None:
        """It leans in from the wait until the race is over, whatever the card."""
        lean = self.motion.ease(self._calm_at + 0.05, 0.4)
        self.app.puppets.draw(canvas, self.match.seats[seat].look, centre, size, self.middle, lean)

    def paint_over(self, canvas: Canvas) -> None:
        for seat, panel in enumerate(self.panels):
            if not self.match.referee.on_its_way(seat):
                self._paint_tags(canvas, seat, panel)
            self._paint_coaching(canvas, seat, panel)
            draw_waiting_press(canvas, self.seated_match, seat, panel)
        self.flights.draw(canvas)
        if self.banner:
            draw_banner(canvas, self.banner_area, self.banner, self.seated_match)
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

    def _paint_coaching(self, canvas: Canvas, seat: int, panel: FRect) -> None:
        """A child who cannot read is shown a raised hand for "wait", and an eye for "look again"."""
        key, colour, until = self._remarks.get(seat, ("", "", LONG_AGO))
        if colour == theme.SKY and self.match.now < until:
            badge = centred(panel.center, min(120, panel.height - 16))
            canvas.panel(badge, theme.SKY, badge.width / 2)
            canvas.art(icon("hand" if key == "hushed.wait" else "eye"), badge.center, 0.7 * badge.width)

    def _paint_tags(self, canvas: Canvas, seat: int, panel: FRect) -> None:
        """As many as fit, and bad news first."""
        marks = race_tags(self.seated_match, seat, self.banner.seat if self.banner and self.banner.timed else None)
        tags = sorted([*self._remark(seat), *marks, *self.tags(seat)], key=lambda tag: tag.colour != theme.ROSE)
        if self.banner and self.banner.gains and (gain := self.banner.gains[seat]):
            tags.insert(0, Tag(numeral(gain, signed=True), theme.LEAF if gain > 0 else theme.ROSE, card_art(None)))
        right = panel.right - 6
        # A low panel has its block of keys in the bottom left corner.
        left = inside(panel).x - 22 if self.match.seats[seat].block else panel.x - 12
        for text, colour, art in tags:
            if right - tag_width(text, art) > left:
                right -= tag(canvas, text, (right, panel.bottom + 5), colour, art, from_right=True) + 6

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
