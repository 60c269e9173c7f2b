"""``prince sim``: the rules with no window, ending in one line of JSON."""

import argparse
import json
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import TextIO

import msgspec

from prince.bots.script import Script
from prince.cli import options
from prince.content.problems import quoted, refusal, suggestion
from prince.content.table import folded
from prince.sim.events import Event
from prince.sim.probes import PROBES
from prince.sim.snapshot import run_hash
from prince.sim.world import Run
from prince.store.replays import write_replay
from prince.tuning import TICKS_PER_S, ticks


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("level", metavar="LEVEL", help="a level's name, or a .tmj file")
    parser.add_argument(
        "--seconds",
        type=options.seconds,
        default=options.TIME_LIMIT_S,
        metavar="S",
        help="stop after this much game time (default %(default)s)",
    )
    parser.add_argument(
        "--trace", type=options.user_path, metavar="FILE", help="write every event as JSON Lines"
    )
    parser.add_argument(
        "--record", type=options.user_path, metavar="FILE", help="write a replay of the run"
    )
    parser.add_argument(
        "--probe",
        type=_probes,
        default=(),
        metavar="NAME,...",
        help=f"add lines about his walking to the trace: {', '.join(PROBES)}",
    )
    parser.add_argument(
        "--onward", action="store_true", help="go on from each level to its next, as play does"
    )
    options.add_player_options(parser)
    options.add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """Play until there is an outcome or the time is up. With no player, he stands still."""
    if args.probe and not args.trace:
        raise options.UsageError("--probe adds lines to a trace; add --trace FILE")
    player = options.player_of(args) or Script({})
    driver = options.driver_of(args, options.content_of(args, options.RULES_CLIPS))
    driver.probes, driver.run.onward = args.probe, args.onward
    inputs = (args.script, args.tuning, Path(args.level))
    _spare_inputs("--trace", args.trace, inputs)
    _spare_inputs("--record", args.record, (*inputs, args.trace))
    with _open_trace(args.trace) if args.trace else nullcontext() as trace:
        if trace:
            _write(trace, 0, driver.opening)
        for events in driver.play(player, ticks(args.seconds)):
            if trace:
                _write(trace, driver.run.tick, events)
    if args.record:
        write_replay(args.record, driver.sealed())
    print_ending(driver.first_level, driver.run)
    return 0


def print_ending(level: str, run: Run) -> None:
    """The one line of JSON that says how a run, begun at this level, ended."""
    ending = {
        "level": level,
        "seed": run.seed,
        "ticks": run.tick,
        "outcome": run.outcome or "timeout",
        "hash": run_hash(run),
    }
    print(json.dumps(ending))


def _probes(text: str) -> tuple[str, ...]:
    names = tuple(folded(name) for name in text.split(",") if name.strip())
    for name in names:
        if name not in PROBES:
            fix = suggestion(name, PROBES)
            raise argparse.ArgumentTypeError(f"unknown probe {quoted(name)}; {fix}")
    return names


def _spare_inputs(flag: str, path: Path | None, inputs: Iterable[Path | None]) -> None:
    if path and any(other and other.resolve() == path.resolve() for other in inputs):
        raise options.UsageError(f"{flag} would overwrite {path}; give it a name of its own")


def _open_trace(path: Path) -> TextIO:
    try:
        return path.open("w", encoding="utf-8", newline="\n")
    except OSError as error:
        cause = f"cannot be written ({error.strerror})"
        raise refusal(path, cause, "name a file in a folder that you can write to") from None


def _write(trace: TextIO, tick: int, events: Iterable[Event]) -> None:
    for event in events:
        print(json.dumps({"t": tick / TICKS_PER_S, **msgspec.to_builtins(event)}), file=trace)
