"""Flags that several commands share, and what they mean.

Each ``add_`` function declares some flags, and the ``_of`` functions turn the parsed flags into
the content, rules, driver and player that they ask for.
"""

import argparse
import re
import sys
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from prince.bots import BOTS, bot_of
from prince.bots.handicaps import BUTTONS, SKILLS, Without
from prince.bots.script import LONGEST_S, load_script
from prince.cli import UsageError as UsageError
from prince.content.cross_checks import loose_ends
from prince.content.levels.level import Level
from prince.content.levels.level_file import load_level
from prince.content.levels.map_lookup import is_map, maps_in
from prince.content.load import Content, load_content
from prince.content.mods.assets import asset_roots, files_in
from prince.content.mods.identity import mod_at
from prince.content.problems import Problem, Report, command, quoted, shown, suggestion, typed
from prince.content.table import BadValueError, as_number, as_whole, normalized
from prince.content.tuning_file import read_settings
from prince.sim.dice import LARGEST_SEED
from prince.sim.driver import Driver, Player
from prince.sim.level_checks import faults
from prince.sim.rules import KeptDrop, rules_of
from prince.sim.tuning_checks import conflicts
from prince.store.resume import Launch
from prince.tuning import Tuning

Value = TypeVar("Value")

RULES_CLIPS = tuple(f"{who}_downed" for who in KeptDrop.__struct_fields__)
TIME_LIMIT_S = 1800
SMALLEST_WINDOW_PX = 16
LARGEST_WINDOW_PX = 8192


def add_content_options(parser: argparse.ArgumentParser) -> None:
    """``--assets``, ``--tuning`` and ``--set``."""
    add = parser.add_argument_group("content").add_argument
    add(
        "--assets",
        type=user_path,
        metavar="DIR",
        help="a folder or zip to lay over the shipped files",
    )
    add("--tuning", type=user_path, metavar="FILE", help="a file of tuning changes")
    add(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change one tunable, as in drained.reveal_s=0.9; may be repeated",
    )


def add_player_options(parser: argparse.ArgumentParser, *, scripts: bool = True) -> None:
    """``--seed``, ``--bot`` and ``--script``. The seed is None unless it is given."""
    add = parser.add_argument_group("player").add_argument
    add("--seed", type=_seed, metavar="N", help="which deal to play")
    add("--bot", type=_bot, metavar="NAME", help=f"one of: {', '.join(BOTS)}")
    add("--skill", type=str.lower, choices=SKILLS, help="give the bot a person's slowness")
    add(
        "--without",
        type=_buttons,
        default=(),
        metavar="BUTTON,...",
        help=f"never pass these on: {', '.join(BUTTONS)}",
    )
    if scripts:
        add("--script", type=user_path, metavar="FILE", help="timed inputs to play")
        add("--wave", type=count, metavar="N", help="the arena's first wave")
        add("--room", type=normalized, metavar="NAME", help="start at this room's entrance")


def add_window_options(parser: argparse.ArgumentParser) -> None:
    """``--size``, a pair or None, and ``--canvas``."""
    add = parser.add_argument_group("picture").add_argument
    add("--size", type=size, metavar="WxH", help="in pixels, as in 1280x720")
    add(
        "--canvas",
        type=str.lower,
        choices=("auto", "gpu", "cpu"),
        default="auto",
        help="what draws; auto takes the GPU where there is one",
    )


def content_of(args: argparse.Namespace, only_clips: Collection[str] | None = None) -> Content:
    """The content in force, after printing its warnings."""
    content = load_content(args.assets, args.tuning, settings_of(args), only_clips=only_clips)
    warn(content.warnings)
    return content


def settings_of(args: argparse.Namespace) -> list[str]:
    """Each ``--set``. A bad one is wrong usage, where a bad file is a failure."""
    report = Report()
    read_settings(args.set, report)
    if report.errors:
        raise UsageError("\n".join(map(str, report.errors)))
    return list(args.set)


def warn_of_idle_content_flags(args: argparse.Namespace, why: str) -> None:
    """For a command that has no use for ``--assets``, ``--tuning`` and ``--set``."""
    warn_of_idle_flags(args, ("assets", "tuning", "set"), why)


def warn_of_idle_flags(args: argparse.Namespace, flags: Iterable[str], why: str) -> None:
    """Name each of these flags that was given, and say why it does nothing here."""
    for flag in flags:
        if (value := getattr(args, flag)) and (flag, value) != ("canvas", "auto"):
            warn_that(f"--{flag} changes nothing, since {why}")


def launch_of(args: argparse.Namespace, content: Content) -> Launch:
    """What a save must know of how the game was started."""
    return Launch(mod_at(args.assets), read_settings(args.set, Report()), content.tuning)


def driver_of(args: argparse.Namespace, content: Content) -> Driver:
    """A fresh run of ``args.level``, which is a level's name or a map's file."""
    name = normalized(args.level)
    if is_map(name):
        path = user_path(args.level)
        if folder := mod_around(path, args.assets):
            fix = f"add `--assets {typed(shown(folder))}` for its mod's kinds, pages and clips"
            warn([Problem(shown(path), "", "only this map is read", fix)])
        level = load_level(path, content.houses, content.kinds)
        content = structs.replace(content, levels=content.levels | {level.name: level})
    elif name in content.levels:
        level, path = content.levels[name], content.level_files[name]
    else:
        known = ", ".join(content.levels) or "none"
        raise UsageError(f"there is no level {quoted(args.level)}; the levels are: {known}")
    warn(broken_guarantees(path, level, content.tuning))
    warn(conflicts(content.tuning))
    warn(loose_ends(path, level, content))
    if args.wave and not level.waves:
        raise UsageError(f"--wave is for an arena, and {quoted(level.name)} has no waves")
    if args.room is not None and level.room(args.room) is None:
        known = ", ".join(room.name for room in level.rooms)
        cause = f"{quoted(level.name)} has no room {quoted(args.room)}"
        raise UsageError(f"{cause}; its rooms are: {known or 'none'}")
    return Driver(rules_of(content), level.name, args.seed or 0, args.wave or 1, room=args.room)


def mod_around(level_file: Path, assets: Path | None) -> Path | None:
    """The assets folder that a map lies in, if that has tables of its own and is not in force."""
    levels = level_file.absolute().parent
    in_force = [root.resolve() for root in asset_roots(assets)]
    if normalized(levels.name) != "levels" or levels.parent.resolve() in in_force:
        return None
    tables = [
        *files_in(levels.parent, "levels", ".toml"),
        *files_in(levels.parent, "clips", ".toml"),
    ]
    return levels.parent if tables else None


def play_command(level_file: Path, args: argparse.Namespace, *more: str) -> str:
    """The command that plays a map with the files and values that it was checked with."""
    assets = args.assets or mod_around(level_file, None)
    name = normalized(level_file.stem)
    in_force = {name: path for root in asset_roots(assets) for name, path in maps_in(root).items()}
    by_name = name in in_force and in_force[name].resolve() == level_file.resolve()
    words = [name if by_name else shown(level_file)]
    for flag, path in (("--assets", assets), ("--tuning", args.tuning)):
        words += [flag, shown(path)] if path else []
    words += [word for setting in args.set for word in ("--set", setting)]
    return command("play", *words, *more)


def player_of(args: argparse.Namespace, first_tick: int = 0) -> Player | None:
    """The bot or script that plays, if there is one. A script's clock starts at ``first_tick``."""
    if args.bot and args.script:
        raise UsageError("--bot and --script cannot both play; give one of them")
    if args.skill and not args.bot:
        raise UsageError("--skill slows a bot; add --bot NAME")
    if args.without and not (args.bot or args.script):
        raise UsageError("--without takes buttons from a bot or a script; add one")
    if args.script:
        script = load_script(args.script)
        script.first_tick = first_tick
        return Without(script, args.without) if args.without else script
    return bot_of(args.bot, args.seed or 0, args.skill, args.without) if args.bot else None


def broken_guarantees(path: Path, level: Level, tuning: Tuning) -> list[Problem]:
    """The level's guarantees that fail under this tuning."""
    return [
        Problem(shown(path), fault.label, fault.cause, fault.fix) for fault in faults(level, tuning)
    ]


def warn(problems: Iterable[Problem]) -> None:
    """Print problems that do not stop the command."""
    for problem in problems:
        warn_that(str(problem))


def warn_that(words: str) -> None:
    """Print one warning."""
    print(f"warning: {words}", file=sys.stderr)


def user_path(text: str) -> Path:
    """A flag's file or folder. Shells leave the ~ alone in ``--assets=~/mod``."""
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(text).expanduser() if text.startswith(("~/", "~\\")) else Path(text)


def seconds(text: str) -> float:
    """A flag's game time."""
    return _flag_value(lambda: as_number(text, 0, LONGEST_S))


def count(text: str) -> int:
    """A flag's number of things."""
    return _flag_value(lambda: as_whole(text, 1, 1_000_000))


def _flag_value(read: Callable[[], Value]) -> Value:
    try:
        return read()
    except BadValueError as bad:
        raise argparse.ArgumentTypeError(f"it {bad.args[0]}; {bad.args[1]}") from None


def _seed(text: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", text.strip()) or int(text) > LARGEST_SEED:
        raise argparse.ArgumentTypeError(f"it is {quoted(text)}; use a whole number from 0 up")
    return int(text)


def _buttons(text: str) -> tuple[str, ...]:
    names = tuple(normalized(name) for name in text.split(",") if name.strip())
    for name in names:
        if name not in BUTTONS:
            fix = suggestion(name, BUTTONS)
            raise argparse.ArgumentTypeError(f"unknown button {quoted(name)}; {fix}")
    return names


def _bot(text: str) -> str:
    if normalized(text) not in BOTS:
        raise argparse.ArgumentTypeError(f"unknown bot {quoted(text)}; {suggestion(text, BOTS)}")
    return normalized(text)


def size(text: str, least_px: int = SMALLEST_WINDOW_PX) -> tuple[int, int]:
    """A flag's width and height in pixels."""
    sides = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not sides:
        raise argparse.ArgumentTypeError(f"it is {quoted(text)}; write it as in 1280x720")
    width, height = int(sides[1]), int(sides[2])
    if min(width, height) < least_px or max(width, height) > LARGEST_WINDOW_PX:
        fix = f"keep each side from {least_px} to {LARGEST_WINDOW_PX}"
        raise argparse.ArgumentTypeError(f"it is {quoted(text)}; {fix}")
    return width, height
