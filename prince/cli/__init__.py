"""The ``prince`` command.

Each command is a module here with ``add_arguments(parser)`` and ``run(args) -> int``. Only the one
that was asked for is imported, so a command that draws nothing never waits for pygame. Whatever a
user can get wrong ends here as a message and an exit status.
"""

import argparse
import errno
import gc
import glob
import importlib
import io
import keyword
import logging
import os
import sys
from collections.abc import Sequence

from prince.content.atomic_write import IN_USE_FIX, is_in_use
from prince.content.problems import ContentError, quoted, suggestion

COMMANDS = {
    "play": "play the game (the default)",
    "sim": "run a level with no window, and print how it ended",
    "shot": "save the picture a player would see at some moment",
    "check": "check manifests, sheets, levels, pages, storms, tuning and scripts",
    "rooms": "list a level's rooms, and play both ways through each",
    "tuning": "print every tunable",
    "clips": "list the clips in force, or those of one manifest or sheet",
    "studio": "watch clips as the game draws them, and edit their pivots, points and speeds",
    "import": "copy a sheet into an assets folder, or put it in a clip's or a figure's place",
    "new": "make an assets folder to edit",
    "tiled": "write an assets folder's Tiled project, or add new kinds and pictures to it",
    "pack": "zip an assets folder to share",
    "replay": "watch a replay, or verify it with no window",
    "whatif": "play replays' inputs under other tuning, and say where the runs part",
    "sweep": "play many seeds under each of several tunings, and sum them up",
    "info": "print what a save or a replay holds",
    "bench": "time frames and steps of real scenes",
}
DEFAULT_COMMAND = "play"
OWN_FLAGS = ("-h", "--help", "--version")
ON_WINDOWS = sys.platform == "win32"

GC_THRESHOLD = 250_000  # starting up makes many objects and little garbage

FAILED = 1
MISUSED = 2
INTERRUPTED = 130


class UsageError(Exception):
    """Flags that parse but cannot be obeyed. The message says what to write instead."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command line, and return its exit status."""
    prepare_process()
    logging.basicConfig(format="warning: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        print(end="", flush=True)
    except UsageError as error:
        return _fail(f"prince: {error}", MISUSED)
    except ContentError as error:
        return _fail(str(error), FAILED)
    except OSError as error:
        return _fail_to_write(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def prepare_process() -> None:
    """Set what must be set before pygame and numpy are imported."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy starts an idle one for each core
    gc.set_threshold(GC_THRESHOLD)


def _without_single_quotes(words: list[str]) -> list[str]:
    """cmd passes single quotes on, and splits what is between them at its spaces."""
    for first, word in enumerate(words):
        if word.startswith("'") or (word.startswith("--") and "='" in word):
            for last in range(first, len(words)):
                whole = " ".join(words[first : last + 1]).replace("'", "", 1)
                if whole.endswith("'"):
                    return [*words[:first], whole[:-1], *_without_single_quotes(words[last + 1 :])]
    return words


def _as_sh_would_pass(words: list[str]) -> list[str]:
    """Mend what Windows shells pass on. No file's name there has a ``"``, a ``*`` or a ``?``.

    Tab completion ends a folder with a backslash. In ``"my mod\\" --seed 1`` that escapes the
    closing quote, so the quote and the rest of the line arrive as part of the name.
    """
    parted: list[str] = []
    for word in _without_single_quotes(words):
        name, quote, rest = word.partition('"')
        parted += [name, *rest.split()] if quote and '"' not in rest else [word]
    return [match for word in parted for match in _matches(word) or [word]]


def _matches(word: str) -> list[str]:
    if "*" not in word and "?" not in word:
        return []
    return sorted(glob.glob(word.replace("[", "[[]")))  # noqa: PTH207 (it may be absolute)


def _run(words: list[str]) -> int:
    if ON_WINDOWS:
        words = _as_sh_would_pass(words)
    if not words or (words[0].startswith("-") and words[0] not in OWN_FLAGS):
        words.insert(0, DEFAULT_COMMAND)
    name = words[0]
    if name not in (*COMMANDS, *OWN_FLAGS):
        raise UsageError(f"unknown command {quoted(name)}; {suggestion(name, COMMANDS)}")
    if name == "--version":
        print(f"The Drained {version()}")
        return 0
    if name not in COMMANDS:
        print(_overview().format_help(), end="")
        return 0
    command = importlib.import_module(f"{__name__}.{name}{'_' * keyword.iskeyword(name)}")
    about = f"{COMMANDS[name].capitalize()}."
    parser = argparse.ArgumentParser(prog=f"prince {name}", description=about, allow_abbrev=False)
    command.add_arguments(parser)
    try:
        args = parser.parse_intermixed_args(words[1:])
    except SystemExit as stop:
        return MISUSED if stop.code else 0
    return int(command.run(args))


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="prince",
        description="The Drained: a prince carries a torch through a valley of people who stopped.",
        epilog="`prince COMMAND --help` lists a command's flags.",
    )
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def version() -> str:
    """The installed version."""
    from importlib import metadata  # slow to import, and seldom wanted

    try:
        return metadata.version("the-drained")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _fail(message: str, status: int) -> int:
    print(message, file=sys.stderr)
    return status


def _fail_to_write(error: OSError) -> int:
    try:
        print(end="", flush=True)
    except OSError:
        # Python flushes again as it exits, and would complain of the same closed pipe or full disk.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    closed_on_windows = ON_WINDOWS and error.errno == errno.EINVAL and not error.filename
    if isinstance(error, BrokenPipeError) or closed_on_windows:
        return FAILED
    fix = f"; {IN_USE_FIX}" if is_in_use(error) else ""
    where = f"{error.filename}: " if error.filename else ""
    return _fail(f"prince: {where}{error.strerror or error}{fix}", FAILED)
