"""The reset-pin command ends class mode, for a teacher who has forgotten the PIN."""

from argparse import Namespace

from ..storage.classes import set_pin
from ..storage.lock import lock_folder
from ..storage.store import Store
from .report import data_folder
from .values import BadUsage


def run(arguments: Namespace) -> int:
    folder = data_folder(arguments.data_dir)
    if not Store(folder, read_only=True).profiles.pin:
        print(f"There is no teacher's PIN in {folder}.")
        return 0
    with lock_folder(folder) as lock:
        store = Store(folder, lock=lock)
        set_pin(store.profiles, "")
        store.flush()
    if store.failing or not store.can_save:
        raise BadUsage(f"the data folder {folder} cannot be written, so the PIN stays")
    print("Class mode is off. Set a new PIN in the grown-ups' corner, under Classes.")
    return 0
