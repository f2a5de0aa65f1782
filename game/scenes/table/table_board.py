"""What the card games share: the seats round the table, the dice, flying cards, and the banner that says who won."""

from dataclasses import dataclass

from pygame import FRect
from pygame.typing import Point

from ...art.cards import card_art, die_art, die_sides, head_art
from ...art.drawing import animal, icon
from ...bots.bot import R
from ...engine.intents import Intent, touched
from ...play import timing
from ...play.referee import Stage
from ...rules.cards.dealing import TieBroken, Turned
from ...rules.cards.pack import Card, Mimic, Rolled
from ...rules.cards.piles import Lapsed, Missed, Paid, Won
from ...rules.contract import Event, V
from ...rules.garden.sums import numeral
from ...ui import backdrops, theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.motion import LONG_AGO, Flights, tumble
from ...ui.widgets import bar, tag, tag_width
from ..match.board import Board
from ..match.race_marks import Tag, race_tags, race_time
from .panels import draw_panel, inside, seat_panels

TUMBLE = 0.7
MOST_FLYING = 5


@dataclass(frozen=True)
class Banner:
    key: str  # of its text, which may name {who} and count {n}
    until: float  # match time
    seat: int | None = None
    colour: str = theme.CREAM
    card: Card | None = None
    n: int = 0
    timed: bool = False
    gains: tuple[int, ...] = ()  # the cards that each seat has won or lost by it


class TableBoard(Board[R, V]):
    panel_width = 290.0
    banner_area = centred((STAGE.centerx, 656), 620, 84)
    middle: Point = (STAGE.centerx, 300)
    middle_size = 280.0

    def prepare(self) -> None:
        self.panels = seat_panels(len(self.match.seats), self.panel_width)
        self.flights = Flights(self.motion)
        self.banner: Banner | None = None
        self.rolled_at = LONG_AGO
        self._mimic: tuple[Card, float] | None = None
        self._scores = [self.score(seat) for seat in self.rules.seats]  # as last shown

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

    def pile_at(self, seat: int) -> Point:
        return self.panels[seat].right - 34, self.panels[seat].y + 30

    # Input and events.

    def seat_at(self, intent: Intent) -> int | None:
        point = touched(intent)
        return next((seat for seat, panel in enumerate(self.panels) if point and panel.collidepoint(point)), None)

    def handle(self, intent: Intent) -> bool:
        seat = self.seat_at(intent)
        if seat is None or seat not in self.sitting.people or not self.match.game.races:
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
        until = self.match.now + max(timing.beat(event.beat, self.match.pace), timing.READING)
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
            case Missed(seat, reason):
                self.announce(f"missed.{reason}", event, seat, theme.ROSE)
            case Lapsed(card):
                self.announce(f"{self.game}.lapsed", event, card=card)
            case TieBroken(seat, card):
                self.announce("table.tie_card" if card else "table.tie_lots", event, seat, theme.SUN, card)
            case Paid(giver, taker, count):
                self.fly(giver, taker, count)
            case Mimic(card):
                self._mimic = card, self.match.now + timing.beat(event.beat, self.match.pace)

    def fly(self, giver: int | None, taker: int | None, count: int, card: Card | None = None) -> None:
        start, end = (self.middle if seat is None else self.pile_at(seat) for seat in (giver, taker))
        sizes = (self.middle_size if giver is None else 56, self.middle_size if taker is None else 56)
        for index in range(min(count, MOST_FLYING)):
            art = card_art(None if index else card)
            self.flights.launch(art, start, end, sizes, 0.35 + 0.1 * index, waits=bool(card and not index))

    def update(self) -> None:
        self._scores = [self.score(seat) for seat in self.rules.seats]
        if self.banner and self.match.now >= self.banner.until:
            self.banner = None
        if self._mimic and self.match.now >= self._mimic[1]:
            self._mimic = None

    # Drawing.

    def backdrop(self, canvas: Canvas) -> None:
        backdrops.felt(canvas)

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.t(f"game.{self.game}"), (152, 44), 24, theme.CREAM, align="left", width=150)
        if not (self.banner and self.banner_area.top < 60):
            canvas.paragraph(self.prompt(), centred((STAGE.centerx - 6, 44), 644, 56), theme.BODY, theme.CREAM)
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
        lit = self.sitting.just_pressed(seat)
        draw_panel(canvas, panel, self.match.seats[seat], self.name(seat), str(self.score(seat)), colour, lit=lit)
        self.paint_seat(canvas, seat, inside(panel))

    def paint_over(self, canvas: Canvas) -> None:
        for seat, panel in enumerate(self.panels):
            self._paint_tags(canvas, seat, panel)
        self.flights.draw(canvas)
        if self.banner:
            self._paint_banner(canvas, self.banner)
        if self._mimic:
            canvas.veil()
            canvas.box(centred((STAGE.centerx, 310), 520), theme.CREAM, 260)
            canvas.art(head_art(self._mimic[0]), (STAGE.centerx, 310), 450)
            canvas.text(
                self.t("table.mimic", face=self.t(f"face.{self._mimic[0].face}")), (STAGE.centerx, 636), 48, theme.CREAM
            )

    def _paint_tags(self, canvas: Canvas, seat: int, panel: FRect) -> None:
        """As many as fit, and bad news first."""
        tags = sorted([*race_tags(self.sitting, seat), *self.tags(seat)], key=lambda tag: tag.colour != theme.ROSE)
        if self.banner and self.banner.gains and (gain := self.banner.gains[seat]):
            tags.insert(0, Tag(numeral(gain, signed=True), theme.LEAF if gain > 0 else theme.ROSE, card_art(None)))
        right = panel.right - 6
        for text, colour, art in tags:
            if right - tag_width(text, art) > panel.x - 12:
                right -= tag(canvas, text, (right, panel.bottom + 5), colour, art, from_right=True) + 6

    def _paint_banner(self, canvas: Canvas, banner: Banner) -> None:
        area, seat = self.banner_area, banner.seat
        canvas.panel(area, banner.colour, 24)
        size = area.height - 20
        if seat is not None:
            canvas.art(animal(self.match.seats[seat].animal), (area.x + 14 + size / 2, area.centery), size)
        if banner.card or banner.colour == theme.ROSE:
            art = card_art(banner.card) if banner.card else icon("cross")
            canvas.art(art, (area.right - 14 - size / 2, area.centery), size if banner.card else size * 0.7)
        room = area.inflate(-2 * size - 44, -8)
        text = self.t(banner.key, who="" if seat is None else self.name(seat), n=banner.n)
        if banner.timed and seat is not None and (times := race_time(self.sitting, seat)):
            canvas.text(text, (room.centerx, room.centery - 15), theme.LARGE, width=room.width)
            canvas.text(times, (room.centerx, room.centery + 19), 20, width=room.width)
        else:
            canvas.paragraph(text, room, 26)

    def paint_dice(
        self, canvas: Canvas, card: Card | None, centres: tuple[Point, Point], size: float, *, tumbling: bool = True
    ) -> None:
        if card is None:
            return
        progress = self.motion.progress(self.rolled_at, TUMBLE) if tumbling else 1
        for side, centre, spin in zip((Card(card.colour, None), Card(None, card.face)), centres, (1, -1), strict=True):
            tumble(canvas, die_sides(side), die_art(side), centre, size, progress, spin)

    def paint_cards_left(self, canvas: Canvas, count: int, centre: Point) -> None:
        canvas.text(self.t("table.cards_left" if count else "table.last_card", n=count), centre, 20, theme.CREAM)

    def paint_timer(self, canvas: Canvas, rect: FRect) -> None:
        share = self.match.timers.share_left(self.match.now)
        bar(canvas, rect, float(self.match.referee.stage is Stage.WAITING) if share is None else share)
