"""The supervisor runs a program in a process of its own, and starts it again when it crashes or hangs."""

import faulthandler
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from ..language.errors import ENGLISH, in_every_language, message_of
from ..storage import BadFile

_BEAT_EVERY = 1.0
_HUNG_AFTER = 20.0  # seconds without a frame
_LONGEST_START = 60.0
_LONGEST_CLOSE = 5.0
_REST = 1.0  # between an end and the next start
_MOST_FAILED_STARTS = 3  # in a row
_BEAT, _LEAVING = True, False  # any other message is the reason why it cannot start


class Pulse:
    """Through its pulse, the program tells the supervisor that it is alive."""

    def __init__(self, line: Connection, trouble: str) -> None:
        self.trouble = trouble  # what ended the run before this one
        self._line = line
        self._next_at = 0.0

    def beat(self) -> bool:
        """The program calls this at every frame. It returns False once the supervisor is gone."""
        if (now := time.monotonic()) >= self._next_at:
            self._next_at = now + _BEAT_EVERY
            self._send(_BEAT)
            with suppress(OSError, RuntimeError):  # there may be no standard error
                faulthandler.dump_traceback_later(0.9 * _HUNG_AFTER)
        supervisor = multiprocessing.parent_process()
        return supervisor is None or supervisor.is_alive()

    def leave(self) -> None:
        """The program means to end, so the supervisor does not start it again even if closing goes wrong."""
        self._send(_LEAVING)

    def _send(self, message: bool | str) -> None:
        with suppress(OSError):
            self._line.send(message)


def supervise(program: Callable[[Pulse], None]) -> None:
    """Return when the program leaves, or on SIGTERM. Raise an OSError if the program cannot be started."""
    trouble, failed_starts = "", 0
    stop, ask_to_stop = multiprocessing.Pipe(duplex=False)
    # The handler must not raise: Python drops an exception that comes during a fork's hooks or a finaliser.
    before = signal.signal(signal.SIGTERM, lambda *_: ask_to_stop.send(None))
    try:
        while not stop.poll(_REST if trouble else 0):
            trouble, started = _run_once(program, trouble, stop)
            if not trouble or stop.poll():
                return
            failed_starts = 0 if started else failed_starts + 1
            if failed_starts == _MOST_FAILED_STARTS:
                raise OSError(ENGLISH("bad_file.no_start", cause=trouble))
            with suppress(OSError):
                print("mosolykert:", in_every_language(ENGLISH("kiosk.restarted", cause=trouble)), file=sys.stderr)
    finally:
        signal.signal(signal.SIGTERM, before)
        stop.close()
        ask_to_stop.close()


def _run_once(program: Callable[[Pulse], None], last_trouble: str, stop: Connection) -> tuple[str, bool]:
    """Return what ended the program (nothing, if it left or was stopped), and whether it got as far as a frame."""
    processes = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")
    heard, line = processes.Pipe(duplex=False)
    child, started = processes.Process(target=_serve, args=(program, Pulse(line, last_trouble))), False
    with heard:
        try:
            with line:
                child.start()
            while ready := wait([heard, stop], patience := _HUNG_AFTER if started else _LONGEST_START):
                if stop in ready:
                    return "", started
                message = heard.recv()
                if isinstance(message, str):
                    raise OSError(message)
                if message is _LEAVING:
                    child.join(_LONGEST_CLOSE)
                    return "", started
                started = True
            child.kill()
            return ENGLISH("kiosk.hung", seconds=f"{patience:g}"), started
        except (EOFError, BrokenPipeError):  # Windows says the second if it was gone before we asked
            child.join(_LONGEST_CLOSE)
            code = child.exitcode or 0
            return ENGLISH("kiosk.signal" if code < 0 else "kiosk.crashed", code=abs(code)), started
        finally:
            _end(child)


def _end(child: BaseProcess) -> None:
    for end in child.terminate, child.kill:
        if child.is_alive():
            end()
            child.join(_LONGEST_CLOSE)


def _serve(program: Callable[[Pulse], None], pulse: Pulse) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the supervisor gets it too, and ends this process in good order
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with suppress(OSError, RuntimeError):
        faulthandler.enable()
    try:
        program(pulse)
    except (BadFile, OSError) as error:
        if pulse._next_at:
            raise
        pulse._send(message_of(error))
