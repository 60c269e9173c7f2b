"""Where the tools keep work that was not saved: a folder among the player's own files."""

import secrets
from datetime import datetime
from pathlib import Path

from prince.store.disk import home


def unsaved_folder() -> Path:
    """The folder, which may not exist yet."""
    return home() / "unsaved"


def new_unsaved_file(tool: str, suffix: str) -> Path:
    """A name there that no other copy of the tool can have chosen."""
    stamp = f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{secrets.token_hex(4)}"
    return unsaved_folder() / f"{tool}_{stamp}{suffix}"
