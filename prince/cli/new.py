"""``prince new``: an assets folder to edit, with a copy of the shipped one and a project.

The copied maps load as the shipped levels do, but their scenery is tiles, which Tiled can show.
"""

import argparse
import shutil
from pathlib import Path

from prince.cli import options
from prince.cli.stopping import stops_on_sigterm
from prince.cli.tiled.maps import pictured
from prince.cli.tiled.project import PROJECT, write_json, write_project
from prince.cli.tiled.tileset import TILESET, write_tileset
from prince.content.atomic_write import draft_for, move_file
from prince.content.decode import read_json
from prince.content.levels.tiled.map_file import EYE_PX
from prince.content.load import load_content
from prince.content.mods.assets import FOLDERS, TUNING_FILE, check_not_shipped, shipped_root
from prince.content.problems import command, content_error, shown

FIRST_MAP = "levels/stare.tmj"
TUNING = """\
# Changes to the game's numbers. `prince tuning` prints them all, with their units and ranges.
#
# [drained]
# reveal_s = 0.9
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("folder", type=options.user_path, metavar="DIR", help="a new or empty one")
    parser.add_argument(
        "--empty",
        action="store_true",
        help="copy none of the shipped files",
    )


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Make the folder. It is filled only once the whole copy has been made."""
    folder = args.folder
    check_not_shipped(folder)
    if folder.is_file() or any(not entry.name.startswith(".") for entry in folder.glob("*")):
        raise content_error(folder, "something is here already", "name a new or empty folder")
    with draft_for(folder / "new") as draft:
        _fill(draft, empty=args.empty)
        for entry in list(draft.iterdir()):
            move_file(entry, folder / entry.name)
    play = command("play", "--assets", shown(folder))
    print(f"made {shown(folder)}; play it with `{play}`, and open its {PROJECT} in Tiled")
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
    content = load_content()
    write_project(folder, content)
    tiles = write_tileset(folder, content)
    for source in [] if empty else content.level_files.values():
        write_json(folder / "levels" / source.name, pictured(read_json(source), tiles))
    write_json((folder / PROJECT).with_suffix(".tiled-session"), _session(empty=empty))


def _session(*, empty: bool) -> dict[str, object]:
    """What Tiled shows first. At its own zoom, one prop would fill the whole list of tiles."""
    first = {"scale": 0.5, "viewCenter": {"x": 640, "y": EYE_PX}}
    states = {TILESET: {"scaleInDock": 1 / 32}, FIRST_MAP: first}
    opened: dict[str, object] = {} if empty else {"activeFile": FIRST_MAP, "openFiles": [FIRST_MAP]}
    return {
        "project": PROJECT,
        "expandedProjectPaths": [".", "levels"],
        "fileStates": states,
    } | opened
