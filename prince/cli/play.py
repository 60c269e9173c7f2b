"""``prince play``: the game in a window."""

import argparse
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing

from msgspec import structs

from prince.app.autosave import Autosave, Stake
from prince.app.chores import Chores
from prince.app.loop import App
from prince.app.run_config import ARENA_LEVEL, ROAD, VILLAGE, RunConfig, nobody
from prince.app.screens.play import PlayScreen
from prince.app.screens.title import open_title
from prince.cli import FAILED, UsageError, options
from prince.cli.outputs import check_output
from prince.cli.session import run_in_window
from prince.content.load import Content, load_content
from prince.content.mods.assets import shipped_root
from prince.content.problems import Report, quoted
from prince.content.sprites.clip import Clip
from prince.content.sprites.manifest import shipped_clips
from prince.content.table import normalized
from prince.sim.driver import Player
from prince.sim.rules import rules_of

SAVED_LEVELS = (ROAD, VILLAGE)
NOT_SAVED = "Your saved night is left as it is, so this one will not be saved."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add(
        "level",
        nargs="?",
        metavar="LEVEL",
        help="skip the title: road, village, undercroft, castle, arena, vigil or a map file",
    )
    add("--fullscreen", action="store_true", help="fill the screen; F11 toggles")
    add("--record", type=options.user_path, metavar="FILE", help="write a replay of the last run")
    options.add_player_options(parser)
    options.add_window_options(parser)
    options.add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """Play until the player quits.

    Every flag and file is checked before the window opens, with one exception: a plain start reads
    the game's own sheets behind the title's menu.
    """
    if (
        args.level is None
        and not args.room
        and (args.bot or args.script or args.wave or args.seed is not None)
    ):
        args.level = ARENA_LEVEL if args.wave else ROAD
    if args.level is None and not args.room:
        options.warn_of_idle_flags(args, ("skill", "without"), "there is no --bot or --script")
    check_output("--record", args.record, "replay", args)
    if args.record and not args.record.parent.is_dir():
        raise UsageError(f"--record {args.record}: there is no such folder; make it first")
    plain_start = args.level is None and not args.room and args.assets is None
    content = options.content_of(args, options.RULES_CLIPS if plain_start else None)
    if args.level is None and args.room:
        args.level = _level_with(args.room, content)
    asked = _config_of(args, content) if args.level else None
    launch, modded = options.launch_of(args, content), _is_modded(args, content)

    def run_app(app: App, decoders: Executor) -> int:
        stack = app.stack
        autosave = Autosave(stack, launch, args.record, modded=modded)
        clips = dict(content.clips)
        base = RunConfig(rules_of(content), clips, ROAD, 0, autosave=autosave, decoders=decoders)
        leaving = ExitStack()

        def rest_of_the_start() -> Iterator[None]:
            whole = (yield from _with_every_clip(content, clips)) if plain_start else content
            from prince.cli.workshop import workshop_of  # slow to import

            yield
            app.tool_host = leaving.enter_context(closing(workshop_of(args, whole, app)))

        chores = rest_of_the_start()
        if asked is None:
            open_title(stack, base, autosave, chores)
        else:
            config = asked._replace(
                seed=base.fresh_seed() if args.seed is None else args.seed,
                autosave=autosave,
                stake=_stake(args, content, autosave),
                decoders=decoders,
                to_title=lambda: open_title(stack, base, autosave),
            )
            stack.start(PlayScreen(stack, config))
            Chores(chores).finish()
        with leaving:
            app.run()
        for trouble in autosave.close():
            options.warn_that(str(trouble))
        if args.record and not autosave.recorded:
            print(f"prince: no run was recorded in {args.record}", file=sys.stderr)
            return FAILED
        return 0

    return run_in_window(args, run_app)


def _with_every_clip(content: Content, clips: dict[str, Clip]) -> Generator[None, None, Content]:
    """Fill ``clips``, which the title holds already, by one at each step."""
    report = Report()
    for clip in shipped_clips(report):
        clips[clip.name] = clip
        yield
    report.raise_errors()
    fresh = [problem for problem in report.warnings if problem not in content.warnings]
    options.warn(fresh)
    return structs.replace(content, clips=clips, warnings=(*content.warnings, *fresh))


def _config_of(args: argparse.Namespace, content: Content) -> RunConfig:
    """The run that the flags ask for, as yet with no seed."""

    def player_for(seed: int) -> Player | None:
        return options.player_of(argparse.Namespace(**vars(args) | {"seed": seed}))

    driver = options.driver_of(args, content)
    player = player_for if player_for(0) else nobody
    config = RunConfig(driver.rules, content.clips, driver.first_level, 0, player, room=args.room)
    return config._replace(wave=driver.first_wave)


def _level_with(room: str, content: Content) -> str:
    """The name of the level that has this room."""
    levels = {one.name: level.name for level in content.levels.values() for one in level.rooms}
    if room not in levels:
        raise UsageError(f"no level has a room {quoted(room)}; the rooms are: {', '.join(levels)}")
    return levels[room]


def _stake(args: argparse.Namespace, content: Content, autosave: Autosave) -> Stake:
    """What the run may store. Nobody has confirmed replacing a save, so it never does."""
    level, shipped = normalized(args.level), shipped_root() / "levels"
    modded = {name for name, path in content.level_files.items() if path.parent != shipped}
    if args.bot or args.script or args.room or level in modded:
        return Stake.REPLAY
    if level not in SAVED_LEVELS:
        is_arena = level in content.levels and content.levels[level].waves
        return Stake.SCORES if is_arena else Stake.REPLAY
    if autosave.find_save():
        autosave.notify(NOT_SAVED)
        return Stake.SCORES
    return Stake.SAVE


def _is_modded(args: argparse.Namespace, content: Content) -> bool:
    """Whether a mod changes the maps, pages or storms."""
    if args.assets is None:
        return False
    return not rules_of(content).has_files_of(rules_of(load_content(only_clips=())))
