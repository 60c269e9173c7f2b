"""``prince tuning``: the values in force, in a form that ``--tuning`` reads back."""

import argparse
import json
from collections.abc import Iterator

from prince.cli import options
from prince.tuning import Tuning, tunables, values


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument("--json", action="store_true", help="print one flat JSON object")
    options.add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """Print the tuning."""
    tuning = options.content_of(args, only_clips=()).tuning
    print(json.dumps(values(tuning), indent=2) if args.json else "\n".join(_toml_lines(tuning)))
    return 0


def _toml_lines(tuning: Tuning) -> Iterator[str]:
    yield "# Keep the lines you change, and play with: prince --tuning FILE"
    in_force = values(tuning)
    heading = ""
    for tunable in tunables():
        group, _, name = tunable.key.partition(".")
        if group != heading:
            heading = group
            yield from ("", f"# {type(getattr(tuning, group)).__doc__}", f"[{group}]")
        notes = [tunable.help, f"{tunable.low:g} to {tunable.high:g} {tunable.unit}".strip() + "."]
        if in_force[tunable.key] != tunable.default:
            notes.append(f"The default is {tunable.default}.")
        if tunable.on_restart:
            notes.append("Applies on restart.")
        yield f"{f'{name} = {in_force[tunable.key]}':<22} # {' '.join(notes)}"
