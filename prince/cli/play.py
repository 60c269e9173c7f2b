"""``prince play``: the game in a window."""

import argparse
import sys
from contextlib import closing

from prince.app.loop import App
from prince.app.screens.play import Night, PlayScreen, any_seed
from prince.app.screens.reading import prepare_paper
from prince.app.window import WindowError, open_window
from prince.cli import FAILED
from prince.cli.options import (
    add_content_options,
    add_player_options,
    add_window_options,
    content_of,
    driver_of,
    player_of,
)
from prince.cli.workshop import workshop_of
from prince.content.assets import asset_roots
from prince.sim.driver import Player
from prince.view.sound import Sound


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument(
        "level",
        nargs="?",
        default="road",
        metavar="LEVEL",
        help="where the night begins: road (the default), village or undercroft; or arena",
    )
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen; F11 toggles")
    add_player_options(parser)
    add_window_options(parser)
    add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """Play until the player quits. Every flag and file is checked before the window opens."""

    def player_for(seed: int) -> Player | None:
        return player_of(argparse.Namespace(**vars(args) | {"seed": seed}))

    seed = any_seed() if args.seed is None else args.seed
    content = content_of(args)
    driver = driver_of(args, content)
    player_for(seed)
    level = driver.run.world.level
    night = Night(driver.rules, content.clips, level, seed, player_for, driver.first_wave)
    levels = [] if driver.run.world.arena else driver.rules.levels.values()
    page_count = max((sum(door.has_writer for door in one.doors) for one in levels), default=0)
    try:
        app = App(open_window(args.size, args.canvas, fullscreen=args.fullscreen))
    except WindowError as error:
        print(f"prince: {error}", file=sys.stderr)
        return FAILED
    try:
        app.stage.sound = Sound(asset_roots(args.assets))
        prepare_paper(app.stage.kit, page_count)
        app.stage.start(PlayScreen(app.stage, night))
        with closing(workshop_of(args, content, app)) as app.workbench:
            app.run()
    finally:
        app.close()
    return 0
