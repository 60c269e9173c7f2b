"""Sums up the runs of one variant: each figure's median and spread."""

from collections import Counter
from collections.abc import Sequence
from statistics import quantiles
from typing import NamedTuple

from prince.cli.sweep.meter import Figures, Measured
from prince.cli.sweep.variants import Variant

WHOLE_RUN = "whole run"
PASSES = ("finished", "cleared")


class Percentiles(NamedTuple):
    """One run in ten is under ``p10``, and one in ten over ``p90``."""

    median: float
    p10: float
    p90: float


class Portion(NamedTuple):
    """The whole run, a wave or a room: how many ``runs`` reached it, and how many ``passed``."""

    runs: int
    passed: int
    figures: dict[str, Percentiles]


class SweepRow(NamedTuple):
    """One variant's results. ``portions`` starts with the whole run."""

    variant: Variant
    outcomes: dict[str, int]
    portions: dict[str, Portion]


def summed_up(variant: Variant, runs: Sequence[Measured]) -> SweepRow:
    """The row for some runs of a variant."""
    outcomes = Counter(run.outcome for run in runs)
    passed = sum(outcomes[outcome] for outcome in PASSES)
    portions = {WHOLE_RUN: _portion([run.figures for run in runs], passed)}
    for name in dict.fromkeys(name for run in runs for name in run.stretches):
        met = [run.stretches[name] for run in runs if name in run.stretches]
        portions[name] = _portion([one.figures for one in met], sum(one.passed for one in met))
    return SweepRow(variant, dict(sorted(outcomes.items())), portions)


def moving_figures(portions: Sequence[Portion]) -> list[str]:
    """The figures worth showing: those that are not 0 throughout. Seconds stand for ticks."""
    names = dict.fromkeys(name for one in portions for name, at in one.figures.items() if any(at))
    return [name for name in portions[0].figures if name in names and name != "ticks"]


def _portion(runs: list[Figures], passed: int) -> Portion:
    figures = {name: _percentiles([run[name] for run in runs]) for name in runs[0]}
    return Portion(len(runs), passed, figures)


def _percentiles(numbers: list[float]) -> Percentiles:
    tenths = quantiles(numbers, n=10, method="inclusive") if numbers[1:] else numbers * 9
    return Percentiles(*(round(tenths[at], 3) for at in (4, 0, 8)))
