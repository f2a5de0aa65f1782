"""The reset-pin command ends class mode, for a teacher who has forgotten the PIN."""

from argparse import Namespace

from ..storage.classes import set_pin
from ..storage.store import Store
from .report import data_folder, own_store, texts_for
from .values import BadUsage


def run(arguments: Namespace) -> int:
    folder = data_folder(arguments.data_dir)
    t = texts_for(arguments, stored := Store(folder, read_only=True))
    if not stored.profiles.pin:
        print(t("classes.no_pin", file=str(folder)))
        return 0
    with own_store(folder, t) as store:
        set_pin(store.profiles, "")
        store.flush()
    if store.failing or not store.can_save:
        raise BadUsage(t("classes.pin_stays", file=str(folder)))
    print(t("classes.pin_reset"))
    return 0
