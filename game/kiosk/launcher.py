"""Runs the kiosk, under a supervisor that starts it again."""

from functools import partial
from pathlib import Path

from ..app.arcade import Launch
from ..app.launcher import open_alone, run
from ..storage import AlreadyOpen, lock_folder
from .config import KioskConfig
from .supervisor import Pulse, supervise


def run_kiosk(launch: Launch, config: KioskConfig, source: Path | None, pulse: Pulse | None = None) -> None:
    from .kiosk import Kiosk  # it loads many scenes, which the supervisor does without

    run(open_alone(launch, partial(Kiosk, config=config, source=source, pulse=pulse)))


def keep_kiosk_running(launch: Launch, config: KioskConfig, source: Path | None) -> None:
    try:
        lock_folder(launch.data_dir).close()
    except AlreadyOpen:
        run_kiosk(launch, config, source)  # which says so, and ends
    else:
        supervise(partial(run_kiosk, launch, config, source))
