"""``prince tiled``: write an assets folder's Tiled project, or bring it up to date.

``project`` has the types, ``tileset`` the props' pictures, and ``maps`` puts those into the maps
that `prince new` copies. No map of the user's is ever rewritten.
"""

import argparse
from pathlib import Path

from prince.cli import options
from prince.cli.stopping import stops_on_sigterm
from prince.cli.tiled.project import write_project
from prince.cli.tiled.tileset import write_tileset
from prince.content.load import load_content, read_content
from prince.content.mods.assets import check_not_shipped
from prince.content.problems import Report, content_error, shown


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("folder", type=options.user_path, metavar="DIR", help="an assets folder")


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """A faulty map does not stop it, since the fault may be the tileset that it is to write."""
    folder: Path = args.folder
    check_not_shipped(folder)
    if folder.is_file():
        raise content_error(folder, "this is a file", "name the assets folder, unzipped")
    content = read_content(folder, None, (), Report())
    project = write_project(folder, content)
    tiles = write_tileset(folder, content, load_content(only_clips=()).levels.values())
    print(f"wrote {shown(project)}, with {len(tiles)} pictures; open it in Tiled")
    return 0
