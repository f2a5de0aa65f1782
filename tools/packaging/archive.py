"""The built folder is packed into an archive here."""

import shutil
from pathlib import Path

MOST_MIB = 60


def pack(folder: Path, archive: Path) -> Path:
    """An earlier archive stays until the new one is whole and small enough."""
    kind = "zip" if archive.suffix == ".zip" else "gztar"
    draft = Path(
        shutil.make_archive(
            str(archive.with_name("draft")), kind, folder.parent, folder.name, owner="root", group="root"
        )
    )
    if (mib := draft.stat().st_size / 2**20) > MOST_MIB:
        draft.unlink()
        raise OSError(f"{archive.name} would take {mib:.1f} MiB, and may take {MOST_MIB}")
    return draft.replace(archive)
