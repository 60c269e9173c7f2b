"""``prince bench``: how long frames and steps of the real game take on this machine.

``scenes`` sets up each scene, ``trial`` times it, ``frame_timer`` draws it, and ``plain_canvas`` is
the baseline for drawing. Nothing here needs a screen.
"""

import argparse
import json
import sys
from collections.abc import Mapping

from tqdm import tqdm

from prince.cli import UsageError, options
from prince.cli.bench.scenes import FAMILIES, SCENES, TITLE
from prince.cli.bench.start import start_times_ms
from prince.cli.bench.trial import Result, run_together, summary
from prince.cli.stopping import stops_on_sigterm
from prince.content.problems import quoted, suggestion
from prince.content.table import normalized

SAMPLES = 420
TIMES = ("median_ms", "p99_ms", "baseline_ms")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument(
        "scenes", nargs="*", metavar="SCENE", help=f"all of them, or any of: {', '.join(SCENES)}"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--samples",
        type=options.count,
        default=SAMPLES,
        metavar="N",
        help=f"frames or steps to time in each scene (default {SAMPLES})",
    )
    options.add_content_options(parser)


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Time the scenes, family by family."""
    wanted = [normalized(name) for name in args.scenes] or list(SCENES)
    for name in wanted:
        if name not in SCENES:
            raise UsageError(f"there is no scene {quoted(name)}; {suggestion(name, SCENES)}")
    content = options.content_of(args)
    results: dict[str, Result] = {}
    for family in tqdm(FAMILIES, "timing", leave=False, disable=not sys.stderr.isatty()):
        results |= run_together(
            {name: setup(content) for name, setup in family.items() if name in wanted}, args.samples
        )
    if TITLE in wanted and not getattr(sys, "frozen", False):  # that has no Python to start
        results[TITLE] = summary(start_times_ms(args.samples))
    print(json.dumps(results) if args.json else _table(results))
    return 0


def _table(results: Mapping[str, Result]) -> str:
    lines = [f"{'scene':20}{'median ms':>10}{'p99 ms':>10}{'baseline ms':>13}{'faster':>8}"]
    for name, result in results.items():
        median, p99, baseline = (result[key] for key in TIMES)
        versus = f"{baseline:13.2f}{baseline / median:7.1f}x" if baseline and median else " " * 21
        facts = (f"{key} {value:g}" for key, value in result.items() if value and key not in TIMES)
        lines.append(f"{name:20}{median:10.3f}{p99:10.3f}{versus}  {', '.join(facts)}".rstrip())
    return "\n".join(lines)
