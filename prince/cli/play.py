"""``prince play``: the game in a window."""

import argparse
import sys
from concurrent.futures import Executor
from contextlib import closing

from prince.app.autosave import Keeper, Stake
from prince.app.loop import App
from prince.app.run_config import ARENA_LEVEL, ROAD, VILLAGE, Night, nobody
from prince.app.screens.play import PlayScreen
from prince.app.screens.title import open_title
from prince.cli import FAILED, UsageError
from prince.cli.options import (
    add_content_options,
    add_player_options,
    add_window_options,
    content_of,
    driver_of,
    launch_of,
    player_of,
    user_path,
)
from prince.cli.outputs import check_output
from prince.cli.session import sit
from prince.cli.workshop import workshop_of
from prince.content.load import Content, load_content
from prince.content.mods.assets import asset_roots
from prince.content.table import folded
from prince.sim.driver import Player
from prince.sim.rules import rules_of

SCORED_LEVELS = (ROAD, VILLAGE, ARENA_LEVEL)
NOT_SAVED = "Your saved night is left as it is, so this one will not be saved."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument(
        "level",
        nargs="?",
        metavar="LEVEL",
        help="skip the title, and begin at road, village, undercroft, arena, or a .tmj file",
    )
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen; F11 toggles")
    parser.add_argument(
        "--record", type=user_path, metavar="FILE", help="write a replay of the last run"
    )
    add_player_options(parser)
    add_window_options(parser)
    add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """Play until the player quits. Every flag and file is checked before the window opens."""
    if args.level is None and (args.bot or args.script or args.wave or args.seed is not None):
        args.level = ARENA_LEVEL if args.wave else ROAD
    check_output("--record", args.record, "replay", args)
    if args.record and not args.record.parent.is_dir():
        raise UsageError(f"--record {args.record}: there is no such folder; make it first")
    content = content_of(args)
    asked = _night_of(args, content) if args.level else None
    launch, modded = launch_of(args, content), _is_modded(args, content)

    def attend(app: App, decoders: Executor) -> int:
        stage = app.stage
        keeper = Keeper(stage, launch, args.record, modded=modded)
        pattern = Night(rules_of(content), content.clips, ROAD, 0, keeper=keeper, decoders=decoders)
        if asked is None:
            open_title(stage, pattern, keeper)
        else:
            night = asked._replace(
                seed=pattern.fresh_seed() if args.seed is None else args.seed,
                keeper=keeper,
                stake=_stake(args, _maps_of_others(content), keeper),
                decoders=decoders,
                to_title=lambda: open_title(stage, pattern, keeper),
            )
            stage.start(PlayScreen(stage, night))
        with closing(workshop_of(args, content, app)) as app.workbench:
            app.run()
        for trouble in keeper.close():
            print(f"warning: {trouble}", file=sys.stderr)
        if args.record and not keeper.recorded:
            print(f"prince: no run was recorded in {args.record}", file=sys.stderr)
            return FAILED
        return 0

    return sit(args, attend)


def _night_of(args: argparse.Namespace, content: Content) -> Night:
    """The run that the flags ask for, as yet with no seed."""

    def player_for(seed: int) -> Player | None:
        return player_of(argparse.Namespace(**vars(args) | {"seed": seed}))

    driver = driver_of(args, content)
    player = player_for if player_for(0) else nobody
    return Night(driver.rules, content.clips, driver.first_level, 0, player, driver.first_wave)


def _stake(args: argparse.Namespace, modded: set[str], keeper: Keeper) -> Stake:
    """A run begun from the command line has had no warning, so it never replaces a save."""
    level = folded(args.level)
    if args.bot or args.script or level in modded or level not in SCORED_LEVELS:
        return Stake.REPLAY
    if level == ARENA_LEVEL:
        return Stake.SCORES
    if keeper.find_save():
        keeper.notify(NOT_SAVED)
        return Stake.SCORES
    return Stake.SAVE


def _maps_of_others(content: Content) -> set[str]:
    """The levels that come from an assets folder."""
    shipped = asset_roots(None)[0] / "levels"
    return {name for name, path in content.level_files.items() if path.parent != shipped}


def _is_modded(args: argparse.Namespace, content: Content) -> bool:
    """Whether a mod changes the maps, pages or storms."""
    if args.assets is None:
        return False
    return not rules_of(content).has_files_of(rules_of(load_content(only_clips=())))
