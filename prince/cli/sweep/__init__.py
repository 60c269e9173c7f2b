"""``prince sweep``: many seeds of a level under each of several tunings, summed up in tables."""

import argparse
import importlib.util
import json
from pathlib import Path

from prince.cli import UsageError, options
from prince.cli.outputs import check_output
from prince.cli.parallel import in_parallel
from prince.cli.stopping import stops_on_sigterm
from prince.cli.sweep import report
from prince.cli.sweep.results import summed_up
from prince.cli.sweep.runs import Runner, kept_file
from prince.cli.sweep.variants import variants_of
from prince.content.atomic_write import write_atomic
from prince.sim.dice import LARGEST_SEED
from prince.sim.level_checks import faults
from prince.tuning import retuned

MOST_RUNS = 100_000
KEPT = {"record": "replay", "trace": "trace"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add, path = parser.add_argument, options.user_path
    add("level", metavar="LEVEL", help="a level's name, or a map's file")
    add(
        "--vary",
        action="append",
        default=[],
        metavar="KEY=FROM:TO:STEP",
        help="try each value, TO included; if repeated, every combination",
    )
    add("--compare", nargs="+", type=path, default=[], metavar="FILE", help="tuning files to try")
    add("--control", action="store_true", help="add a first row with nothing changed")
    add("--seeds", type=options.count, default=20, metavar="N", help="seeds a row (default 20)")
    add(
        "--seconds",
        type=options.seconds,
        default=options.TIME_LIMIT_S,
        metavar="S",
        help="stop each run after this much game time (default %(default)s)",
    )
    add("--last-wave", type=options.count, metavar="N", help="stop once this wave is cleared")
    add("--onward", action="store_true", help="go on from each level to its next, as play does")
    add("--json", action="store_true", help="print a list with one object for each row")
    add("--csv", type=path, metavar="FILE", help="also write the tables for a spreadsheet")
    add("--plot", type=path, metavar="FILE.png", help="also draw them; needs the plot extra")
    add("--record", type=path, metavar="FOLDER", help="keep each run's replay here")
    add("--trace", type=path, metavar="FOLDER", help="keep each run's events here")
    options.add_player_options(parser)
    options.add_content_options(parser)


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Play every seed under every variant, and print the tables."""
    variants, first = variants_of(args), args.seed or 0
    if len(variants) * args.seeds > MOST_RUNS:
        raise UsageError(f"that is over {MOST_RUNS:,} runs; use fewer values or --seeds")
    if first + args.seeds - 1 > LARGEST_SEED:
        raise UsageError(f"the seeds would pass {LARGEST_SEED}; lower --seed")
    jobs = [(row, first + n) for row in range(len(variants)) for n in range(args.seeds)]
    _check_outputs(args, jobs)
    options.player_of(args)
    driver = options.driver_of(args, options.content_of(args, options.RULES_CLIPS))
    rules, level = driver.rules, driver.rules.levels[driver.first_level]
    if args.last_wave and not (level.waves and args.last_wave >= driver.first_wave):
        raise UsageError("--last-wave needs an arena, and a wave no earlier than --wave")
    known = set(faults(level, rules.tuning))
    for variant in variants:
        if new := [
            f for f in faults(level, retuned(rules.tuning, variant.tuning)) if f not in known
        ]:
            options.warn_that(f"{variant.label}: {level.name}, {new[0].label}: {new[0].cause}")
    for folder in filter(None, (args.record, args.trace)):
        folder.mkdir(parents=True, exist_ok=True)
        ours = {kept_file(folder, job, kind) for job in jobs for kind in KEPT.values()}
        if older := set(folder.glob("row*-seed*.*")) - ours:
            options.warn_that(f"{folder} also holds {len(older)} files of an earlier sweep")
    runs = in_parallel(Runner(args, rules, level.name, variants), jobs, level.name, "run")
    rows = [
        summed_up(variant, runs[at * args.seeds : (at + 1) * args.seeds])
        for at, variant in enumerate(variants)
    ]
    print(json.dumps(list(map(report.as_json, rows))) if args.json else report.as_text(rows))
    if args.csv:
        write_atomic(args.csv, report.as_csv(rows))
    if args.plot:
        from prince.cli.sweep.plot import as_png  # which needs Matplotlib

        write_atomic(args.plot, as_png(rows, f"{level.name}, {args.seeds} seeds"))
    return 0


def _check_outputs(args: argparse.Namespace, jobs: list[tuple[int, int]]) -> None:
    """Refuse before playing, since playing takes a while."""
    plot: Path | None = args.plot
    if plot and plot.suffix.lower() != ".png":
        raise UsageError(f"--plot {plot}: give a file name that ends in .png")
    if plot and not importlib.util.find_spec("matplotlib"):
        raise UsageError("--plot needs Matplotlib; `pip install matplotlib`, or leave it out")
    if plot and args.csv and plot.resolve() == args.csv.resolve():
        raise UsageError(f"--plot would overwrite {plot}, which is the --csv; give it its own name")
    inputs = argparse.Namespace(**vars(args) | dict.fromkeys(KEPT))  # here those two are folders
    check_output("--csv", args.csv, "table", inputs)
    check_output("--plot", plot, "plot", inputs)
    for flag, kind in KEPT.items():
        folder: Path | None = getattr(args, flag)
        if folder and folder.exists() and not folder.is_dir():
            raise UsageError(f"--{flag} {folder}: that is a file; a sweep needs a folder")
        for job in jobs if folder and folder.exists() else ():
            check_output(f"--{flag}", kept_file(folder, job, kind), kind, inputs)
