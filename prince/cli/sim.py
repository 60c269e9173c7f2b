"""``prince sim``: the rules with no window, ending in one line of JSON."""

import argparse
import json
import sys

from prince.bots.script import Script
from prince.cli import options
from prince.cli.outputs import check_output
from prince.cli.stopping import stops_on_sigterm
from prince.cli.summary import summary, tracing
from prince.content.load import Content
from prince.content.problems import quoted, shown, suggestion
from prince.content.table import normalized
from prince.sim.driver import Driver
from prince.sim.ground.probes import PROBES
from prince.sim.rules import rules_of
from prince.store.replays import write_replay
from prince.store.resume import UNRECORDED, resume
from prince.store.saves import read_save
from prince.tuning import ticks


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("level", nargs="?", metavar="LEVEL", help="a level's name, or a map file")
    add(
        "--save",
        type=options.user_path,
        metavar="FILE",
        help="carry on a saved night in place of LEVEL; the file is left as it is",
    )
    add(
        "--seconds",
        type=options.seconds,
        default=options.TIME_LIMIT_S,
        metavar="S",
        help="stop after this much game time (default %(default)s)",
    )
    add("--trace", type=options.user_path, metavar="FILE", help="write every event as JSON Lines")
    add("--record", type=options.user_path, metavar="FILE", help="write a replay of the run")
    add(
        "--probe",
        type=_probes,
        default=(),
        metavar="NAME,...",
        help=f"add lines about his walking to the trace: {', '.join(PROBES)}",
    )
    add("--onward", action="store_true", help="go on from each level to its next, as play does")
    options.add_player_options(parser)
    options.add_content_options(parser)


@stops_on_sigterm()
def run(args: argparse.Namespace) -> int:
    """Play until there is an outcome or time is up. With no player, the prince stands still."""
    if args.probe and not args.trace:
        raise options.UsageError("--probe adds lines to a trace; add --trace FILE")
    if (args.level is None) == (args.save is None):
        raise options.UsageError("give either a LEVEL or --save FILE")
    check_output("--trace", args.trace, "trace", args)
    check_output("--record", args.record, "replay", args)
    content = options.content_of(args, options.RULES_CLIPS)
    driver = _saved_driver(args, content) if args.save else options.driver_of(args, content)
    args.seed, first_tick = driver.run.seed, driver.run.tick
    player = options.player_of(args, first_tick) or Script({})
    driver.probes = args.probe
    driver.run.onward |= args.onward
    driver.run.only_room = None if args.onward else args.room
    with tracing(args.trace) as trace:
        trace(first_tick, driver.opening)
        for events in driver.play(player, first_tick + ticks(args.seconds)):
            trace(driver.run.tick, events)
    if args.record:
        write_replay(args.record, driver.sealed())
    print(json.dumps(summary(driver.first_level, driver.run)))
    return 0


def _saved_driver(args: argparse.Namespace, content: Content) -> Driver:
    if args.seed is not None or args.wave or args.room:
        raise options.UsageError("a save has its own deal; leave out --seed, --wave and --room")
    save = read_save(args.save)
    resumed = resume(args.save, save, rules_of(content), options.launch_of(args, content))
    if resumed.in_doubt:
        fix = "give the --set or --tuning that it had, if any"
        options.warn_that(f"{shown(args.save)}: {UNRECORDED}; {fix}")
    if resumed.notice:
        print(resumed.notice, file=sys.stderr)
    return Driver.resuming(resumed.rules, save.run)


def _probes(text: str) -> tuple[str, ...]:
    names = tuple(normalized(name) for name in text.split(",") if name.strip())
    for name in names:
        if name not in PROBES:
            fix = suggestion(name, PROBES)
            raise argparse.ArgumentTypeError(f"unknown probe {quoted(name)}; {fix}")
    return names
