"""The one way that a file is written: whole, or not at all."""

import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes, *, keep_old_as: Path | None = None) -> None:
    """Write beside the file, flush to the disk, then swap it in, so nobody ever sees half of it.

    With ``keep_old_as``, the file that was there is moved to that name once the new one is safe.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as and path.exists():
            path.replace(keep_old_as)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
