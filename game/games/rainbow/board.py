from dataclasses import replace

from pygame import FRect, Vector2
from pygame.typing import Point

from ...art import CLOUD, Drawing, card_art, die_art, die_sides, icon
from ...language import as_sentence
from ...match import News
from ...rules import Event, Move
from ...rules.cards.hands import Played
from ...rules.cards.pack import Card, Face, Rolled
from ...rules.cards.piles import CLOCKWISE, Won
from ...scenes.table import TUMBLE, Needs, TableBoard
from ...ui import FILL, LONG_AGO, Button, Canvas, Flights, centred, columns, placed, rows, shaped, spread, theme, tumble
from .pictures import bow_art, cloud_art, meadow_art, spot_of
from .rules import BANDS, HALVES, Clouded, Paint, Rainbow, Sky

_CARD = 150
_MOODS = (Face.SAD, Face.SAD, Face.SURPRISED, Face.WINKING, Face.HAPPY)  # by the quarters of the bow that are painted


def _mood(sky: Sky) -> Drawing:
    return card_art(Card(None, _MOODS[4 * sum(sky.painted) // (HALVES * len(BANDS))]))


class RainbowBoard(TableBoard[Rainbow, Sky]):
    needs = Needs(226, 720)

    def set_up(self) -> None:
        super().set_up()
        self._shown = self.view  # it follows the events, so that a band fills only when its card has landed
        self._painted_at = self._clouded_at = LONG_AGO

    @placed
    def _lines(self) -> list[list[FRect]]:
        """The upper and the lower line, each with a card at both ends. The clouds and the die lie between them."""
        upper, _, lower = rows(self.layout.middle, _CARD, FILL, _CARD)
        return [columns(line, _CARD, FILL, _CARD) for line in (upper, lower)]

    @placed
    def _bow(self) -> FRect:
        return shaped(rows(self.layout.middle, _CARD - 30, FILL, _CARD, gap=0)[1], *bow_art(self.view.painted)[1:])

    def _corner(self, corner: int) -> FRect:
        return self._lines[corner // 2][2 * (corner % 2)]

    def _place_of(self, card: Card) -> FRect:
        return self._corner(CLOCKWISE[self._shown.offer.index(card)])

    def score(self, seat: int) -> int:
        return self._shown.scores[seat]

    def prompt(self) -> str:
        mover = next(iter(self.match.awaiting.movers), None)
        if mover is None or self.match.holding:
            return ""
        return self.t("table.task", who=self.name(mover), task=self.t("rainbow.choose"))

    def task_for(self, seat: int) -> News | None:
        return News(as_sentence(self.t("rainbow.choose"))) if self.match.may_pick(seat) else None

    def buttons(self) -> list[Button]:
        offered = self.picker.offered()
        return [Button(one.id, self._corner(one.place[0]), take, bare=True, radius=_CARD / 2) for one, take in offered]

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        """The hand points at the card's rim, since its face is what has to be matched."""
        if not (isinstance(move, Paint) and self._shown.offer):
            return None
        return self._place_of(move.card).move(0.42 * _CARD, 0).center

    def souvenir(self) -> Drawing:
        bow = bow_art(self.view.painted)
        return bow._replace(body=bow.body + _mood(self.view).at(bow.width / 2, bow.height - 54, 108))

    def epilogue(self) -> str:
        return "rainbow.cheered" if self.view.is_complete else "rainbow.rained"

    def notice(self, event: Event) -> None:
        match event:
            case Rolled(card):
                self.banner, self._shown = None, replace(self._shown, face=card.face)
            case Clouded():
                self._shown, self._clouded_at = replace(self._shown, clouds=self.view.clouds), self.motion.now
                self.announce("rainbow.cloud", event, colour=theme.SKY)
            case Played(seat, card) if card.colour and card in self._shown.offer:
                x, y = spot_of(card.colour, min(1, self._shown.painted[BANDS.index(card.colour)]))
                band = Vector2(x * self._bow.width, y * self._bow.height) + self._bow.topleft
                self.flights.launch(card_art(card), self._place_of(card).center, band, (_CARD, 50))
                if not self._shown.paints(card):
                    self.announce("rainbow.enough", event, seat, theme.SKY, card)
                else:
                    self._painted_at = self.motion.now + Flights.SECONDS
                self._shown = replace(self._shown, offer=())
            case Won():
                self._shown = self.view
        super().notice(event)

    def update(self) -> None:
        super().update()
        if not self.match.holding:
            self._shown = self.view
        elif 0 < self.motion.progress(self._painted_at, 0.5) < 1:  # the paint spreads as the card lands
            self._shown = replace(self._shown, painted=self.view.painted)

    def paint_place(self, canvas: Canvas) -> None:
        whole, meadow = canvas.whole, meadow_art()
        canvas.fill("#add6f1")
        canvas.box(whole.move(0, whole.height / 7), "#bfe0f5", 0)
        width = max(whole.width, whole.height * 1.6)
        canvas.art(meadow, (whole.centerx, whole.bottom - width * meadow.height / meadow.width / 2), width)
        for panel in self.panels:
            if panel.bottom < 0.72 * whole.bottom:  # a bench up in the sky stands on a cloud
                canvas.art(CLOUD, panel.move(0, -0.1 * panel.width).midbottom, 1.15 * panel.width)

    def paint_middle(self, canvas: Canvas) -> None:
        sky, bow = self._shown, self._bow
        canvas.actor("rainbow", bow_art(sky.painted), bow.center, bow.width)
        hop = 18 * self.motion.bump(self._painted_at, 0.5)
        canvas.art(_mood(sky), (bow.centerx, bow.bottom - 0.07 * bow.width - hop), 0.25 * bow.width)
        self._paint_clouds(canvas, self._lines[0][1])
        die, side = self._lines[1][1].move(0, 14).center, Card(None, sky.face)
        if sky.face:
            tumble(canvas, die_sides(side), die_art(side), die, 104, self.motion.progress(self.rolled_at, TUMBLE))
        for card in sky.offer:
            canvas.art(card_art(card), self._place_of(card).center, _CARD)

    def _paint_clouds(self, canvas: Canvas, area: FRect) -> None:
        """The clouds draw nearer to the sun, and the last one hides it."""
        centres = spread(area.move(0, -34), self.rules.most_clouds, 66, 2)
        canvas.art(icon("sun"), centres[-1], 84)
        for number, centre in enumerate(centres):
            if number < self._shown.clouds:
                canvas.art(
                    cloud_art(),
                    centre,
                    70,
                    zoom=self.motion.pop(self._clouded_at) if number == self._shown.clouds - 1 else 1,
                )
            elif centre is not centres[-1]:
                canvas.box(centred(centre, 14), theme.WHITE, 7)
