from collections.abc import Callable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from pygame import FRect
from pygame.typing import Point

from ...art import Drawing, Pose, backs_art, card_art, direction_art, head_art, icon
from ...engine import Command
from ...match import Area, News, Tone
from ...rules import Event, Pressed
from ...rules.cards.hands import Drew, Played
from ...rules.cards.pack import Card
from ...scenes import Reaction
from ...scenes.host.board import art_of
from ...scenes.host.race_marks import Tag
from ...scenes.table import Banner, HandBoard, Manner, scenery
from ...ui import Button, Canvas, Flights, Mood, at_most, centred, columns, grid, inset, placed, rows, tag, theme
from .rules import Called, Effect, Ultimo, UltimoView

_TONES = {"caught": Tone.CAUGHT, "owes": Tone.OWING, "drew": Tone.OWING, "skipped": Tone.OUT, "called": Tone.WON}


class UltimoBoard(HandBoard[Ultimo, UltimoView]):
    expects_quick_press = True
    sounds: ClassVar = {Called: "win"}

    def set_up(self) -> None:
        super().set_up()
        self._top = self._under = self.view.top

    @placed
    def _areas(self) -> list[FRect]:
        """The stock, the ring round the top card, and the buttons under them."""
        area = inset(self.layout.middle, 22, 10, 0)
        ring = min(area.height - 92, 0.66 * area.width)
        piles, buttons = rows(area, ring, 84, gap=8)
        return [*columns(piles, 0.42 * ring, ring, gap=8), at_most(buttons, 660)]

    @placed
    def _centrepiece(self) -> FRect:
        return centred(self._areas[1].center, 0.64 * self._areas[1].width)

    @placed
    def stock_at(self) -> Point:
        return self._areas[0].center

    def just_drawn(self, seat: int) -> Card | None:
        return self.view_of(seat).drawn

    def other_buttons(self, seat: int) -> list[Button]:
        if colours := self._offered_in(Area.LIST):
            places = grid(self._areas[2], len(colours), len(colours), 12, (96, 96))
            return [
                Button(choice.id, rect, take, icon=choice.picture.card and head_art(choice.picture.card))
                for (choice, take), rect in zip(colours, places, strict=True)
            ]
        left, right = grid(self._areas[2], 2, 2, 20, (280, 64))
        buttons = [
            self._side_button(one.id, left, take, art_of(one.picture)) for one, take in self._offered_in(Area.SIDE)
        ]
        if call := self.match.prompt(seat).press:
            buttons.append(self._side_button(call.id, right, partial(self.seated_match.press, seat), call.picture.icon))
        return buttons

    def _side_button(self, id: str, rect: FRect, action: Callable[[], None], art: str | Drawing) -> Button:
        return Button(id, rect, action, self.t(f"hand.{id}"), art, colour=self._side_colour, size=20)

    def buttons(self) -> list[Button]:
        lone, buttons = self.seated_match.mouse_owner, super().buttons()
        if (
            lone is not None
            and not self.chosen
            and (self.view.may_catch(lone) or (self.view.silent == lone != self.player))
        ):
            word = "catch" if self.view.may_catch(lone) else "ultimo"
            place = grid(self._areas[2], 2, 2, 20, (280, 64))[1]
            press = Button(
                "press",
                place,
                partial(self.seated_match.press, lone),
                self.t(f"hand.{word}"),
                "sound",
                Command.ASIDE,
                theme.SUN,
                size=20,
            )
            return [*(button for button in buttons if button.id not in ("ultimo", "catch")), press]
        return buttons

    def prompt(self) -> str:
        view = self.view
        if view.silent is not None and not view.head_start and self.seated_match.mover is None:
            press = self.seated_match.how_to_press(self.seated_match.people)
            return self.t("ultimo.catch", who=self.name(view.silent), press=press)
        return super().prompt()

    def task_for(self, seat: int) -> News | None:
        view, task = self.view, super().task_for(seat)
        if view.silent == seat:
            return News(self.t("phone.call_now"))
        if view.silent is not None and view.may_catch(seat) and not self.match.may_pick(seat):
            return News(
                self.t("ultimo.catch", who=self.name(view.silent), press=self.seated_match.how_to_press([seat]))
            )
        return replace(task, card=Card(view.colour, None)) if task and view.colour else task

    def news_for(self, seat: int) -> News | None:
        banner = self.banner
        if self.view.silent == seat or self.view.may_catch(seat):
            return None  # there is no time to read it
        if banner and banner.key == "ultimo.caught" and banner.seat is not None:
            press = self.match.history.last(Pressed)[0].action
            if press["seats"][0] == seat:
                return News(self.t("phone.caught_them", who=self.name(banner.seat)), Tone.WON)
        return super().news_for(seat)

    def _tone_of(self, banner: Banner) -> Tone:
        return _TONES.get(banner.key.removeprefix("ultimo."), Tone.PLAIN)

    def turn_prompt(self, seat: int) -> str:
        view, stuck = self.view, self._is_stuck(seat)
        if self.chosen:
            return self.t("ultimo.name_colour")
        if view.debt:
            if self._works_it_out(seat):
                return self.t("ultimo.debt", n=view.debt)
            return self.t("ultimo.pay_debt" if stuck else "ultimo.pass_debt", n=view.debt)
        if stuck or (view.has_drawn and (drawn := self.just_drawn(seat)) and self.fault(seat, drawn)):
            return self.t("ultimo.no_luck" if view.has_drawn else "ultimo.stuck")
        if view.colour and not (view.has_drawn or view.may_call(seat)):
            return self.t("ultimo.named_colour", colour=self.t(f"colour.{view.colour}").lower())
        return self.t(
            "ultimo.call_first" if view.may_call(seat) else "ultimo.play_or_keep" if view.has_drawn else "ultimo.choose"
        )

    def tags(self, seat: int) -> list[Tag]:
        return [Tag(self.t("hand.ultimo"), theme.SUN)] if seat in self.view.called else []

    def sound_of(self, event: Event) -> str:
        if isinstance(event, Effect):
            return "refuse" if event.kind == "caught" else "hint"
        return super().sound_of(event)

    def reactions_to(self, event: Event) -> list[Reaction]:
        match event:
            case Called(seat):
                return [Reaction(seat, Mood.CHEER)]
            case Effect("caught" | "skipped" | "owes" as kind, seat):
                return [Reaction(seat, Mood.STARTLE if kind == "owes" else Mood.SULK)]
        return super().reactions_to(event)

    def notice(self, event: Event) -> None:
        match event:
            case Played(seat, card):
                self._under, self._top = self._top, card
                self.flights.launch(card_art(card), self.pile_at(seat), self.middle, (56, self.middle_size))
            case Effect(kind, seat, count):
                self.announce(f"ultimo.{kind}", event, seat, theme.ROSE if kind == "caught" else theme.SUN, n=count)
                self._befall(kind, seat, count)
            case Called(seat):
                self._antics.act(seat, Manner(pose=Pose.CHEER, eyes="glad"), icon("sound"), self.t("hand.ultimo"))
                self.announce("ultimo.called", event, seat, theme.SUN)
            case Drew(seat, count) if count != 1 and not self.banner:
                self.announce("ultimo.drew", event, seat, n=count)
        super().notice(event)

    def _befall(self, kind: str, seat: int, count: int) -> None:
        """A card's effect happens to an animal, once the card has landed."""
        after = Flights.SECONDS * (kind != "caught")
        if kind == "skipped":
            self._antics.act(seat, Manner(pose=Pose.DROOP, eyes="shut"), icon("sleep"), after=after)
        elif kind in ("owes", "caught"):
            self._antics.act(
                seat, Manner(pose=Pose.FLINCH, eyes="wide"), backs_art(count or 2), f"+{count or 2}", after
            )
        else:
            self._antics.act(seat, Manner(pose=Pose.CHEER), icon("turn"), after=after, spin=self.view.direction)

    def update(self) -> None:
        super().update()
        self._top = self._top or self.view.top

    def paint_place(self, canvas: Canvas) -> None:
        scenery.circus(canvas, self.layout.middle, self._taken)

    def paint_middle(self, canvas: Canvas) -> None:
        view, (x, y) = self.view, (self.middle[0], self.middle[1])
        stock, ring, _ = self._areas
        size = stock.width - 16
        canvas.art(direction_art(view.direction), (x, y), 0.9 * ring.width)
        canvas.frame(centred(stock.center, size - 10), scenery.STITCH, size / 2)
        for depth in range(min(3, view.stock)):
            canvas.art(card_art(None), stock.move(4 * depth, -4 * depth).center, size)
        tag(canvas, str(view.stock), (stock.centerx, y + size / 2 + 14), theme.WHITE)
        if top := self._under if self._card_is_flying else view.top:
            canvas.art(card_art(top), (x, y), self.middle_size)
        if view.colour or view.debt:
            badge = centred(ring.move(-30, 62).topright, 116).clamp(self.layout.middle)
            canvas.panel(badge, theme.ROSE if view.debt else theme.CREAM, 26)
            if view.colour:
                canvas.art(head_art(Card(view.colour, None)), badge.center, 104)
                canvas.art(icon("arrow"), (badge.x - 12, badge.bottom - 12), 40, angle=-35)
            else:
                canvas.art(backs_art(view.debt), badge.move(0, -22).center, 98)
                canvas.text(f"+{view.debt}", badge.move(0, 34).center, 40)
