from functools import partial

from pygame import FRect

from ...art.cards import pip_die_art
from ...art.drawing import animal, icon
from ...engine.intents import Command, Intent, Pointer, Touch
from ...rules.contract import Event, Pass
from ...rules.garden.calls import Call, Claim, Verdict
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import Phase
from ...rules.garden.quick import Judged, Quick, QuickGarden
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import grid
from ...ui.widgets import Button, bar, tag
from ..answering import Answering
from ..seat_marks import draw_control
from .frame import FOOTER, tool
from .garden_board import GardenBoard
from .places import Tray
from .scenery import Marks

SIDE_TRAY = FRect(548, 90, 700, 186)
SUPPLY = FRect(548, 290, 700, 196)
SEATS = FRect(32, 504, 1216, 138)


class QuickBoard(GardenBoard[Quick, QuickGarden]):
    bed_area = FRect(32, 86, 500, 404)

    def prepare(self) -> None:
        self._judged: Judged | None = None
        super().prepare()
        self.answering = Answering(self.sitting, self._calls)
        count = len(self.match.seats)
        self.chips = grid(SEATS, count, 4 if count > 6 or count == 4 else 3, 7, (340, 66))

    @property
    def covered(self) -> bool:
        return self.view.phase is Phase.CALL

    def trays(self) -> list[Tray]:
        view = self.view
        beside_die = FRect(SIDE_TRAY.x + 112, SIDE_TRAY.y + 12, SIDE_TRAY.width - 128, SIDE_TRAY.height - 24)
        under_label = FRect(SUPPLY.x + 12, SUPPLY.y + 24, SUPPLY.width - 24, SUPPLY.height - 32)
        return [
            Tray(beside_die, self.loose(view.side), view.side, 64, upright=True),
            Tray(under_label, self.loose(view.supply), self.rules.all_tiles, upright=True),
        ]

    def words(self, call: Call) -> str:
        return self.t(f"call.{call.claim}" + (f"_{call.value}" if call.value else ""))

    def _calls(self) -> list[Button]:
        seat, cover = self.answering.seat, self.bench.bed.frame.inflate(-36, -36)
        if seat is None or not self.covered:
            return []
        calls = self.rules.calls(self.view, seat)
        top, bottom = (
            FRect(cover.topleft, (cover.width, 92)),
            FRect(cover.x, cover.y + 108, cover.width, cover.height - 108),
        )
        places = grid(top, 2, 2, 12) + grid(bottom, len(calls) - 2, 2, 12, (cover.width, 78))
        pictures = {Claim.READY: "tick", Claim.IMPOSSIBLE: "cross"}
        return [
            Button(
                f"call {call.claim} {call.value}",
                rect,
                partial(self.play, call),
                self.words(call),
                pictures.get(call.claim) or pip_die_art(call.value),
                size=20 if call.value else 24,
            )
            for call, rect in zip(calls, places, strict=True)
        ]

    def tools(self, seat: int) -> list[Button]:
        if self.view.phase is Phase.SHOW:
            return [tool("flag", self.t("lucky.cannot"), partial(self.play, Pass(seat)), None)]
        return [tool("sound", self.t("quick.call_now"), partial(self.own_key, seat), None, urgent=True)]

    def buttons(self) -> list[Button]:
        lone, race = self.sitting.lone, self.match.awaiting.race
        if self.covered:
            return self._calls()
        if lone is not None and self.sitting.mover is None and race and lone in race.seats:
            place = centred(FOOTER.center, 300, FOOTER.height)
            return [
                Button(
                    "press",
                    place,
                    partial(self.own_key, lone),
                    self.t("quick.call_now"),
                    "sound",
                    Command.ASIDE,
                    theme.SUN,
                )
            ]
        return super().buttons()

    def redraft(self, draft: Draft) -> None:
        super().redraft(draft)
        if not self.review.fault:
            self.play(self.rules.finished(self.actor, draft))

    def own_key(self, seat: int) -> None:
        if not self.answering.tap(seat):
            super().own_key(seat)

    def handle(self, intent: Intent) -> bool:
        if self.covered:
            return self.answering.swallows(intent)
        if isinstance(intent, Pointer) and intent.touch is Touch.DOWN:
            for seat in self.sitting.people:
                if self.chips[seat].collidepoint(intent.position):
                    self.own_key(seat)
                    return True
        return super().handle(intent)

    def notice(self, event: Event) -> None:
        if isinstance(event, Judged):
            self._judged = event
            self.sound("win" if any(verdict.right for verdict in event.verdicts) else "refuse")
        super().notice(event)

    def update(self) -> None:
        super().update()
        self.answering.follow(self.view.turn if self.covered else None)
        if self.view.phase not in (Phase.ROUND_OVER, Phase.OVER):
            self._judged = None

    @property
    def _evidence(self) -> Verdict | None:
        return max(self._judged.verdicts, key=lambda verdict: verdict.right, default=None) if self._judged else None

    def marks(self) -> Marks:
        verdict = self._evidence
        return Marks(ghosts=verdict.filling, crosses=verdict.gap) if verdict else Marks()

    def headline(self) -> tuple[str, str]:
        view, t, verdict = self.view, self.t, self._evidence
        if verdict:
            shown = (
                "impossible"
                if verdict.call.claim is Claim.IMPOSSIBLE
                else "unshown"
                if verdict.filling and not verdict.right
                else "ready"
            )
            why = t(f"verdict.{shown}_{'right' if verdict.right else 'wrong'}")
            return (
                f"{self.name(verdict.call.seat)}: {self.words(verdict.call)} {why}",
                theme.MINT if verdict.right else theme.ROSE,
            )
        if self._judged:
            return t("verdict.silent", who=self.name(self._judged.silent[0])), theme.ROSE
        if self.covered:
            return self.answering.asking(t("quick.call", who=self.name(view.turn))), theme.SUN
        if view.phase is Phase.SHOW:
            return f"{self.name(view.turn)}: {self.words(view.calls[0])} {t('quick.show')}", theme.SUN
        return (
            super().headline()
            if self.sitting.mover is not None or self.match.busy
            else (t("quick.watch", press=self.sitting.how_to_press), theme.CREAM)
        )

    def paint_strip(self, canvas: Canvas) -> None:
        for seat, chip in enumerate(self.chips):
            self._paint_chip(canvas, seat, chip)

    def _paint_chip(self, canvas: Canvas, seat: int, chip: FRect) -> None:
        view, person = self.view, self.match.seats[seat]
        points = view.sheet[-1][seat] if self._judged else 0
        up = seat in view.callers if view.callers else seat == view.turn and not self.rules.setup.on("auto-plant")
        colour = (
            theme.MINT
            if points > 0
            else theme.ROSE
            if points
            else theme.SUN
            if up
            else theme.STONE
            if seat in view.sitting_out
            else theme.CREAM
        )
        canvas.panel(chip, colour, 16)
        size = min(52, chip.height - 4)
        canvas.art(
            icon("sleep") if seat in view.sitting_out else animal(person.animal),
            (chip.x + 6 + size / 2, chip.centery),
            size,
        )
        canvas.text(self.name(seat), (chip.x + size + 12, chip.centery), align="left", width=chip.width - size - 104)
        draw_control(
            canvas, person, (chip.right - 66, chip.centery), lit=self.motion.now - self.sitting.pressed_at[seat] < 0.25
        )
        canvas.text(
            str(view.scores[seat]).replace("-", "−"), (chip.right - 10, chip.centery), 28, align="right", width=34
        )
        if self.match.referee.delays[seat]:
            canvas.art(icon("snail"), (chip.x + size, chip.bottom - 8), 24)

    def paint_side(self, canvas: Canvas) -> None:
        canvas.panel(SIDE_TRAY)
        canvas.panel(SUPPLY, theme.SAND)
        canvas.text(self.t("quick.side"), (SIDE_TRAY.x + 58, SIDE_TRAY.y + 26), 20, width=100)
        canvas.text(self.t("quick.supply"), (SUPPLY.x + 18, SUPPLY.y + 16), theme.SMALL, theme.FADED_INK, align="left")
        if self.view.die:
            self.paint_die(canvas, self.view.die, (SIDE_TRAY.x + 58, SIDE_TRAY.centery + 4), 76)
        share = self.match.timers.share_left(self.match.now)
        bar(canvas, centred((SIDE_TRAY.x + 58, SIDE_TRAY.bottom - 24), 88, 14), share or 0, theme.FOCUS, theme.STONE)

    def dimmed(self) -> list[int]:
        return super().dimmed() if self.view.phase is Phase.SHOW else []

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.covered:
            cover = self.bench.bed.frame
            canvas.box(cover, theme.FELT, 26)
            if self.answering.seat is None:
                canvas.art(animal(self.match.seats[self.view.turn].animal), cover.center, 200)

    def paint_over(self, canvas: Canvas) -> None:
        if not self.covered:
            super().paint_over(canvas)
        self.answering.paint(canvas)
        verdicts = self._judged.verdicts if self._judged else ()
        for row, verdict in enumerate(verdicts[:5] if len(verdicts) > 1 else ()):
            text = f"{self.name(verdict.call.seat)}: {self.words(verdict.call)}"
            tag(
                canvas,
                text,
                (SUPPLY.right - 8, SUPPLY.y + 24 + 36 * row),
                theme.WHITE,
                icon("tick" if verdict.right else "cross"),
                from_right=True,
            )
