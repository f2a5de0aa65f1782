from functools import partial

from pygame import FRect

from ...art.cards import card_art, direction_art, head_art
from ...art.drawing import icon
from ...engine.intents import Command
from ...rules.cards.hands import Drew, Played
from ...rules.cards.pack import Card
from ...rules.cards.ultimo import Called, Draw, Effect, Play, Ultimo, UltimoView
from ...rules.contract import Event, Pass
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import grid
from ...ui.motion import LONG_AGO, Flights
from ...ui.widgets import Button, tag
from ..match.race_marks import Tag
from .hand_board import HandBoard

BUTTONS = centred((640, 548), 660, 72)


class UltimoBoard(HandBoard[Ultimo, UltimoView]):
    middle = (700, 292)
    middle_size = 230
    expects_quick_press = True
    stock_at = (420, 292)

    def prepare(self) -> None:
        super().prepare()
        self._top = self._under = self.view.top
        self._played_at = LONG_AGO

    def fault(self, seat: int, card: Card) -> str | None:
        return self.look(seat).fault(card)

    def just_drawn(self, seat: int) -> Card | None:
        return self.look(seat).drawn

    def _plays_with(self, seat: int, card: Card) -> list[Play]:
        return [move for move in self.legal_moves(seat) if isinstance(move, Play) and move.card == card]

    def choose(self, seat: int, card: Card) -> None:
        plays = self._plays_with(seat, card)
        if len(plays) == 1:
            self.play(plays[0])
        else:
            self.chosen, self.focus.id = card, ""

    def other_buttons(self, seat: int) -> list[Button]:
        if self.chosen:
            plays = self._plays_with(seat, self.chosen)
            places = grid(BUTTONS.inflate(0, 12), len(plays), len(plays), 12, (96, 96))
            return [
                Button(f"colour {p.colour}", rect, partial(self.play, p), icon=head_art(Card(p.colour, None)))
                for p, rect in zip(plays, places, strict=True)
            ]
        left, right = grid(BUTTONS, 2, 2, 20, (280, 64))
        buttons = [
            self.side_button("draw" if isinstance(move, Draw) else "keep", left, partial(self.play, move), "hand")
            for move in self.legal_moves(seat)
            if isinstance(move, Draw | Pass)
        ]
        if self.view.may_call(seat) and isinstance(self.legal_moves(seat)[0], Play):
            buttons.append(self.side_button("ultimo", right, partial(self.own_key, seat), "sound"))
        return buttons

    def buttons(self) -> list[Button]:
        lone, buttons = self.sitting.lone, super().buttons()
        if (
            lone is not None
            and not self.chosen
            and (self.view.may_catch(lone) or (self.view.silent == lone != self.player))
        ):
            word = "catch" if self.view.may_catch(lone) else "ultimo"
            place = grid(BUTTONS, 2, 2, 20, (280, 64))[1]
            press = Button(
                "press",
                place,
                partial(self.own_key, lone),
                self.t(f"hand.{word}"),
                "sound",
                Command.ASIDE,
                theme.SUN,
                size=20,
            )
            return [*(button for button in buttons if button.id != "ultimo"), press]
        return buttons

    def own_key(self, seat: int) -> None:
        if self.view.may_call(seat) or self.view.silent is not None or not self.lifts(seat):
            self.sitting.press(seat)

    def prompt(self) -> str:
        view = self.view
        if view.silent is not None and not view.head_start and not self.chosen:
            return self.t("ultimo.catch", who=self.name(view.silent), press=self.sitting.how_to_press)
        return super().prompt()

    def turn_prompt(self, seat: int) -> str:
        view, first = self.view, self.legal_moves(seat)[0]
        if self.chosen:
            return self.t("ultimo.name_colour")
        if view.debt:
            return self.t("ultimo.pass_debt" if isinstance(first, Play) else "ultimo.pay_debt", n=view.debt)
        if not isinstance(first, Play):
            return self.t("ultimo.no_luck" if view.has_drawn else "ultimo.stuck")
        return self.t(
            "ultimo.call_first" if view.may_call(seat) else "ultimo.play_or_keep" if view.has_drawn else "ultimo.choose"
        )

    def tags(self, seat: int) -> list[Tag]:
        return [Tag(self.t("hand.ultimo"), theme.SUN)] if seat in self.view.called else []

    def notice(self, event: Event) -> None:
        match event:
            case Played(seat, card):
                self._under, self._top, self._played_at = self._top, card, self.motion.now
                self.flights.launch(card_art(card), self.pile_at(seat), self.middle, (56, self.middle_size))
            case Effect(kind, seat, count):
                self.announce(f"ultimo.{kind}", event, seat, theme.ROSE if kind == "caught" else theme.SUN, n=count)
            case Called(seat):
                self.announce("ultimo.called", event, seat, theme.SUN)
            case Drew(seat, count) if count != 1 and not self.banner:
                self.announce("ultimo.drew", event, seat, n=count)
        super().notice(event)

    def update(self) -> None:
        super().update()
        self._top = self._top or self.view.top

    def paint_middle(self, canvas: Canvas) -> None:
        view, (x, y) = self.view, (self.middle[0], self.middle[1])
        canvas.art(direction_art(view.direction), (x, y), 380)
        canvas.frame(centred(self.stock_at, 130), theme.DARK_FELT, 65)
        for depth in range(min(3, view.stock)):
            canvas.art(card_art(None), (self.stock_at[0] + 4 * depth, y - 4 * depth), 140)
        tag(canvas, str(view.stock), (self.stock_at[0], y + 84), theme.WHITE)
        flying = self.motion.progress(self._played_at, Flights.SECONDS) < 1
        if top := self._under if flying else view.top:
            canvas.art(card_art(top), (x, y), self.middle_size)
        if view.colour or view.debt:
            badge = FRect(0, 0, 116, 116).move_to(center=(x + 200, y - 120))
            canvas.panel(badge, theme.ROSE if view.debt else theme.CREAM, 26)
            if view.colour:
                canvas.art(head_art(Card(view.colour, None)), badge.center, 104)
                canvas.art(icon("arrow"), (badge.x - 12, badge.bottom - 12), 40, angle=-35)
            else:
                canvas.text(f"+{view.debt}", badge.center, 52)
