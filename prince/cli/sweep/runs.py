"""Plays one seed of a sweep under one variant. It runs in a worker process."""

import argparse
from pathlib import Path

from prince.bots.handicaps import is_slow_to_lower
from prince.bots.script import Script
from prince.cli import options
from prince.cli.summary import tracing
from prince.cli.sweep.meter import Measured, RunMeter
from prince.cli.sweep.variants import Variant
from prince.sim.driver import Driver
from prince.sim.events import WaveCleared
from prince.sim.replay.recording import Change
from prince.sim.rules import Rules
from prince.store.replays import SUFFIX, write_replay
from prince.tuning import ticks


def kept_file(folder: Path | None, job: tuple[int, int], kind: str) -> Path | None:
    """Where a run's ``replay`` or ``trace`` goes. A job is a row, from 0, and a seed."""
    suffix = SUFFIX if kind == "replay" else ".jsonl"
    return folder and folder / f"row{job[0] + 1}-seed{job[1]}{suffix}"


class Runner:
    """Called with a job, it plays that run as ``prince sim`` would."""

    def __init__(
        self, args: argparse.Namespace, rules: Rules, level: str, variants: list[Variant]
    ) -> None:
        self._args, self._rules, self._level, self._variants = args, rules, level, variants

    def __call__(self, job: tuple[int, int]) -> Measured:
        args = argparse.Namespace(**vars(self._args) | {"seed": job[1]})
        rules = Change(0, self._variants[job[0]].tuning).applied_to(self._rules)
        wave = args.wave or 1
        driver = Driver(rules, self._level, args.seed, wave, onward=args.onward, room=args.room)
        run, player = driver.run, options.player_of(args) or Script({})
        run.only_room = None if args.onward else args.room
        meter, cleared = RunMeter(run, None if run.world.arena else run.world.room), False
        with tracing(kept_file(args.trace, job, "trace")) as trace:
            trace(0, driver.opening)
            for events in driver.play(player, ticks(args.seconds)):
                trace(run.tick, events)
                meter.observe(run, events, too_slow=is_slow_to_lower(player))
                if cleared := bool(args.last_wave) and WaveCleared(args.last_wave) in events:
                    break
        if replay := kept_file(args.record, job, "replay"):
            write_replay(replay, driver.sealed())
        result = meter.result(run, run.outcome or ("cleared" if cleared else "timeout"))
        if cleared:
            result.figures["wave"] = args.last_wave  # the rules have already counted on
        return result
