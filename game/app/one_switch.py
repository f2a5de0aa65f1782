"""With the One switch setting, a light hops over the top scene's buttons, and Confirm takes the lit one."""

from itertools import groupby
from math import ceil, inf, sqrt

from ..art import icon
from ..engine import KEYBOARD, Command, Intent, Interrupted, Order, Release, Scanned, Typed, touched
from ..match.timing import PICK_GRACE, PICK_LEAD_IN
from ..scenes import Context, Screen
from ..ui import LONG_AGO, Button, Canvas, bubble, draw_light

HOLD = 3.0  # seconds of Confirm that open the aids, so that nobody needs a second key to turn this on
_MOST_STOPS = 6  # more buttons come in groups
_LAPS_IN_A_GROUP, _LAPS = 2, 4  # then the light leaves the group, or rests
_QUIET_STEPS, _STEPS_ON_PAUSE = 10, 2  # where the scene has its own use for the switch
_STEPS_ASIDE = 4.0  # seconds after an arrow or a click, in which Confirm is the plain one

Stop = tuple[str, ...]  # the ids of a group, or of one button


def grouped(buttons: list[Button]) -> list[Stop]:
    """Return about as many groups as each has buttons. Tiles and cards never share one with tools."""
    if len(buttons) <= _MOST_STOPS:
        return [(button.id,) for button in buttons]
    stops: list[Stop] = []
    for _, alike in groupby(buttons, lambda button: button.bare):
        ids = [button.id for button in alike]
        size = ceil(len(ids) / ceil(len(ids) / ceil(sqrt(len(buttons)))))
        stops += [tuple(ids[start : start + size]) for start in range(0, len(ids), size)]
    return stops


class OneSwitch:
    def __init__(self, app: Context) -> None:
        self._app, self._source = app, KEYBOARD
        self._screen: object = None
        self._held: Order | None = None
        self._aside_at = LONG_AGO
        self._start()

    def _start(self, group: Stop = (), wait: float = PICK_LEAD_IN) -> None:
        self.lit: Stop = ()
        self._left: Stop = ()  # what was lit before the last hop
        self._group, self._hops, self._hopped_at = group, 0, LONG_AGO
        self._due = self._app.motion.now + wait

    @property
    def _is_on(self) -> bool:
        return self._app.store.settings.one_switch and self._app.motion.now - self._aside_at > _STEPS_ASIDE

    @property
    def resting(self) -> bool:
        return self._due == inf

    @property
    def stops(self) -> list[Stop]:
        """Return what the light goes round just now."""
        scene = self._app.scenes.top
        buttons = [button for button in scene.buttons() if button.enabled]
        if scene.takes_switch:
            return [(button.id,) for button in buttons if button.shortcut is Command.PAUSE]
        members: list[Stop] = [(button.id,) for button in buttons if button.id in self._group]
        return members or grouped([button for button in buttons if scene.stage.colliderect(button.rect)])

    def takes(self, intent: Intent) -> bool:
        app = self._app
        confirms = isinstance(intent, Order) and intent.command is Command.CONFIRM
        self._watch_for_a_hold(intent)
        if not self._is_on or not (confirms or (isinstance(intent, Typed) and intent.text == " ")):
            if touched(intent) or isinstance(intent, Typed) or (isinstance(intent, Order) and not confirms):
                self._step_aside(intent)
            return False
        self._source, scene = intent.source, app.scenes.top
        stop = self._left if self._left and intent.at - self._hopped_at < PICK_GRACE else self.lit
        if stop[1:]:
            self._start(stop)
        elif stop:
            scene.handle(Scanned(stop[0], taken=True, at=intent.at, source=intent.source))
            self._start(self._group if any(stop == other for other in self.stops) else ())
        elif scene.takes_switch or not self.stops:
            self._screen = None  # the wait for the pause begins again
            return False
        elif self.resting:
            self._start()
        return True

    def _watch_for_a_hold(self, intent: Intent) -> None:
        scene, is_off = self._app.scenes.top, not self._app.store.settings.one_switch
        match intent:
            case Order(Command.CONFIRM) if is_off and not (scene.sheer or scene.takes_switch):
                self._held = intent
            case Release(button) if self._held and button == self._held.button:
                self._held = None
            case Order() | Interrupted():
                self._held = None

    def _step_aside(self, intent: Intent) -> None:
        """Make way for a helper. In a match, the others' presses must not take the switch from its seat."""
        if not self._app.scenes.top.takes_switch and self._app.store.settings.one_switch:
            self._aside_at = intent.at

    def update(self) -> bool:
        """Return whether the light has moved."""
        app = self._app
        if self._held and app.motion.now - self._held.at > HOLD:
            self._held = None
            app.scenes.open(Screen.AIDS, "one-switch")
        scene = app.scenes.top
        step, was_lit = app.store.settings.switch_seconds, self.lit
        if self._screen != (screen := self._is_on and (scene, scene.inner_screen, scene.takes_switch)):
            self._screen = screen
            self._start(wait=_QUIET_STEPS * step if scene.takes_switch else PICK_LEAD_IN)
        if not screen or app.motion.now < self._due:
            return was_lit != self.lit
        self._hop(step)
        return True

    def _hop(self, step: float) -> None:
        scene, stops, now = self._app.scenes.top, self.stops, self._app.motion.now
        if scene.takes_switch:
            self.lit = () if self.lit else next(iter(stops), ())
            self._due = now + step * (_STEPS_ON_PAUSE if self.lit else _QUIET_STEPS)
        elif not stops or (self._group and self._hops >= _LAPS_IN_A_GROUP * len(stops)):
            self._start()
        elif self._hops >= _LAPS * len(stops):
            self._start(wait=inf)
            scene.focus.unlit = True
        else:
            # It begins at the focus, which is the likeliest choice, and stays there for a button that is pressed often.
            here = self.lit[0] if self.lit else scene.focus.id
            index = next((n + bool(self.lit) for n, stop in enumerate(stops) if here in stop), 0)
            self._left, self.lit = self.lit, stops[index % len(stops)]
            self._hops, self._hopped_at, self._due = self._hops + 1, now, now + step
            scene.handle(Scanned("" if self.lit[1:] else self.lit[0], taken=False, at=now, source=self._source))

    def paint(self, canvas: Canvas) -> None:
        app = self._app
        for button in app.scenes.top.buttons() if self.lit else ():
            if button.id in self.lit:
                draw_light(canvas, button)
        if self.resting:
            bubble(canvas, app.texts("aids.wake"), icon("one-switch"), canvas.stage.midbottom)
