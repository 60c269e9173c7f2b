"""``prince new``: an assets folder to edit, which starts as a copy of the shipped one."""

import argparse
import shutil
from pathlib import Path

from prince.cli import options
from prince.cli.stopping import stops_on_sigterm
from prince.content.atomic_write import draft_for, move_file
from prince.content.mods.assets import FOLDERS, TUNING_FILE, check_not_shipped, shipped_root
from prince.content.problems import content_error, shown

TUNING = """\
# Changes to the game's numbers. `prince tuning` prints them all, with their units and ranges.
#
# [drained]
# reveal_s = 0.9
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("folder", type=options.user_path, metavar="DIR", help="a new or empty one")
    parser.add_argument("--empty", action="store_true", help="make the folders, and copy nothing")


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Make the folder. It is filled only once the whole copy has been made."""
    folder = args.folder
    check_not_shipped(folder)
    if folder.is_file() or any(not entry.name.startswith(".") for entry in folder.glob("*")):
        raise content_error(folder, "something is here already", "name a new or empty folder")
    with draft_for(folder / "new") as draft:
        _fill(draft, empty=args.empty)
        for name in (*FOLDERS, TUNING_FILE):
            move_file(draft / name, folder / name)
    print(f"made {shown(folder)}; play it with `prince play --assets {shown(folder)}`")
    return 0


def _fill(folder: Path, *, empty: bool) -> None:
    for name in FOLDERS:
        (folder / name).mkdir(parents=True)
        for source in [] if empty else sorted((shipped_root() / name).rglob("*")):
            copy = folder / source.relative_to(shipped_root())
            if source.is_dir():
                copy.mkdir()
            else:  # the contents alone, since an install may be read-only
                shutil.copyfile(source, copy)
    (folder / TUNING_FILE).write_text(TUNING, encoding="utf-8")
