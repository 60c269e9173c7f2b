"""``prince whatif``: what a change of tuning would have done to some recorded runs."""

import argparse
import json
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from prince.cli import FAILED, UsageError, options
from prince.cli.parallel import in_parallel
from prince.cli.stopping import stops_on_sigterm
from prince.cli.summary import aligned, summary
from prince.content.mods.assets import TUNING_FILE, asset_roots, find
from prince.content.problems import ContentError, Report, content_error, shown
from prince.content.tuning_file import read_settings, read_tuning
from prince.sim.replay.recording import Recording
from prince.sim.replay.retake import Divergence, Retake, divergences
from prince.store.replays import SUFFIX, read_replay
from prince.tuning import TICKS_PER_S, tunables, values

NOT_COMPARED = ("level", "seed", "hash")


class Verdict(NamedTuple):
    """One replay's row of the JSON, or None if it was refused, and what to say of it."""

    row: dict[str, Any] | None
    messages: list[str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("files", nargs="+", type=options.user_path, metavar="FILE_OR_FOLDER", help="replays")
    add("--json", action="store_true", help="print a list with one object for each replay")
    options.add_content_options(parser)


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Compare each replay with and without the change. A bad file fails, and stops no other."""
    change = _change(args)
    files = [file for path in args.files for file in _replays_at(path)]
    verdicts = in_parallel(partial(_judge, change), files, "whatif", "replay")
    for message in (message for verdict in verdicts for message in verdict.messages):
        print(message, file=sys.stderr)
    rows = [verdict.row for verdict in verdicts if verdict.row]
    if args.json:
        print(json.dumps(rows))
    elif rows:
        print(*map(_worded, rows), sep="\n")
        if len(rows) > 1:
            parted = sum(row["why"] is not None for row in rows)
            print(f"{parted} of {len(rows)} runs part.")
    return FAILED if len(rows) < len(files) else 0


def _change(args: argparse.Namespace) -> dict[str, float]:
    mods = args.assets and find(asset_roots(args.assets)[-1], TUNING_FILE)
    if args.assets:
        counts = f"only its {TUNING_FILE} counts" if mods else "it changes nothing"
        options.warn_that(f"--assets: {counts}, since a replay has its own maps")
    if not (args.set or args.tuning or mods):
        raise UsageError("give a change, as in --set drained.reveal_s=0.9, or --tuning FILE")
    report = Report()
    change: dict[str, float] = {}
    for file in filter(None, (mods, args.tuning)):
        change |= read_tuning(file, report)
    report.raise_errors()
    options.warn(report.warnings)
    return change | read_settings(options.settings_of(args), report)


def _replays_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() == SUFFIX and file.is_file() and not file.name.startswith(".")
    )
    if not found:
        raise content_error(path, f"holds no {SUFFIX} file", "`prince sim --record` writes one")
    return found


def _judge(change: Mapping[str, float], path: Path) -> Verdict:
    try:
        recording = read_replay(path)
    except ContentError as error:
        return Verdict(None, [str(error)])
    before, after = Retake(recording, {}), Retake(recording, change)
    parting, faithful = None, True
    for found in divergences(before, after):
        parting, faithful = found, faithful and recording.agrees_with(before.run)
    if parting:
        after.play_out_a_death()
    row = {
        "file": str(path),
        "parts_at_s": parting and round(parting.tick / TICKS_PER_S, 3),
        "why": parting and f"{_blamed(recording, change, parting)}: {parting.words}",
        "before": summary(before.first_level, before.run),
        "after": summary(after.first_level, after.run),
    }
    notes = [] if faithful else ["under today's rules it strays from its recording, unchanged"]
    late = [one.key for one in tunables() if one.on_restart and one.key in change]
    if late and not after.dealt_afresh:
        notes.append(f"it begins midway, after {', '.join(late)} took effect")
    return Verdict(row, [f"warning: {shown(path)}: {note}" for note in notes])


def _blamed(recording: Recording, change: Mapping[str, float], parting: Divergence) -> str:
    """The tunables that each part the run at that tick alone or, if none does, all of them."""

    def parts_it(key: str) -> bool:
        before = Retake(recording, {})
        for found in divergences(before, Retake(recording, {key: change[key]})):
            if found or before.run.tick >= parting.tick:
                return found is not None and found.tick == parting.tick
        return False

    was = values(recording.rules_at(parting.tick).tuning)
    keys = [key for key in change if change[key] != was[key]] or list(change)
    if len(keys) > 1:
        keys = list(filter(parts_it, keys)) or keys
    return ", ".join(f"{key} {was[key]:g} to {change[key]:g}" for key in keys)


def _worded(row: dict[str, Any]) -> str:
    if row["why"] is None:
        return f"{row['file']}: no difference"
    before, after = row["before"], row["after"]
    moved = [key for key in before if key not in NOT_COMPARED and before[key] != after[key]]
    lines = [("", key, str(before[key]), str(after[key])) for key in moved]
    table = aligned([("", "", "before", "after"), *lines]) if lines else "  It ends the same way."
    return f"{row['file']}: parts at {row['parts_at_s']:.2f} s\n  {row['why']}\n{table}"
