"""``prince replay``: watch a recording, or check that it still plays out the same."""

import argparse
import json
import sys

from prince.cli import FAILED, options
from prince.cli.outputs import check_output
from prince.cli.stopping import stops_on_sigterm
from prince.cli.summary import summary, tracing
from prince.content.problems import shown
from prince.sim.replay.playback import Playback
from prince.sim.story import deal
from prince.store.replays import read_replay
from prince.tuning import TICK_S


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    add = parser.add_argument
    add("file", type=options.user_path, metavar="FILE", help="a replay")
    add(
        "--verify",
        action="store_true",
        help="run it with no window, and fail at the first tick that differs",
    )
    add("--trace", type=options.user_path, metavar="FILE", help="with --verify, write every event")
    add("--fullscreen", action="store_true", help="fill the screen; F11 toggles")
    options.add_window_options(parser)
    options.add_content_options(parser)


def run(args: argparse.Namespace) -> int:
    """A replay carries its own rules, so the content flags change only how it looks and sounds."""
    if args.trace and not args.verify:
        raise options.UsageError("--trace is written while verifying; add --verify")
    check_output("--trace", args.trace, "trace", args)
    recording = read_replay(args.file)
    if args.verify:
        return _verify(args, Playback(recording))
    from prince.cli.session import watch  # which needs pygame, as --verify does not

    options.warn_of_idle_flags(args, ("tuning", "set"), "a replay carries its own rules")
    return watch(args, recording, options.content_of(args).clips)


@stops_on_sigterm()
def _verify(args: argparse.Namespace, playback: Playback) -> int:
    options.warn_of_idle_content_flags(args, "a replay carries its own rules")
    options.warn_of_idle_flags(args, ("size", "canvas", "fullscreen"), "--verify opens no window")
    world = playback.run.world
    level = playback.rules.levels[world.level]
    with tracing(args.trace) as trace:
        trace(playback.run.tick, deal.opening(world, level))
        for events in playback.verifying():
            trace(playback.run.tick, events)
    print(json.dumps(summary(level.name, playback.run)))
    if playback.strayed_at is None:
        return 0
    tick = playback.run.tick
    cause = f"differs from its recording at tick {tick} ({tick * TICK_S:.2f} s)"
    why = "it was altered, or made by a version with other rules"
    print(f"{shown(args.file)}: {cause}; {why}", file=sys.stderr)
    return FAILED
