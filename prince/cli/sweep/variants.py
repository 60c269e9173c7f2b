"""The tunings that a sweep tries, from ``--vary`` or ``--compare``."""

import argparse
from decimal import Decimal, DecimalException
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from prince.cli import UsageError, options
from prince.content.problems import Report, quoted
from prince.content.tuning_file import read_settings, read_tuning

MOST_VARIANTS = 1000
EXAMPLE = "write KEY=FROM:TO:STEP, as in drained.reveal_s=0.5:0.9:0.1, with points and no commas"


class Variant(NamedTuple):
    """One row of a sweep: its name, and the tunables that it changes."""

    label: str
    tuning: dict[str, float]


UNCHANGED = Variant("unchanged", {})


def variants_of(args: argparse.Namespace) -> list[Variant]:
    """Every row that the flags ask for."""
    if args.vary and args.compare:
        raise UsageError("--compare takes the place of --vary; give one of them")
    fixed = read_settings(options.settings_of(args), Report())
    found = _varied(args.vary, fixed) if args.vary else _read(args.compare, fixed)
    return [UNCHANGED, *found] if args.control or not found else found


def _read(paths: list[Path], fixed: dict[str, float]) -> list[Variant]:
    report, found = Report(), []
    for path in paths:
        with report.catching():
            found.append(Variant(str(path), read_tuning(path, report)))
    report.raise_errors()
    options.warn(report.warnings)
    for label, tuning in found:
        if not tuning:
            options.warn_that(f"{label}: it sets no tunable, so its row is the unchanged game")
        for key in tuning.keys() & fixed:
            options.warn_that(f"{label}: its {key} changes nothing, since --set wins")
            del tuning[key]
    return found


def _varied(ranges: list[str], fixed: dict[str, float]) -> list[Variant]:
    axes: dict[str, list[float]] = {}
    for text in ranges:
        key, numbers = _axis(text)
        if key in axes or key in fixed:
            raise UsageError(f"--vary {key}: it is already set or varied; give it once")
        axes[key] = numbers
    if prod(map(len, axes.values())) > MOST_VARIANTS:
        raise UsageError(f"--vary gives over {MOST_VARIANTS} combinations; use larger steps")
    tunings = [dict(zip(axes, numbers, strict=True)) for numbers in product(*axes.values())]
    return [Variant(" ".join(f"{k}={v:g}" for k, v in one.items()), one) for one in tunings]


def _axis(text: str) -> tuple[str, list[float]]:
    """A key and its values. Decimal arithmetic keeps 0.1 + 0.2 at 0.3, and so includes TO."""
    key, _, span = text.partition("=")
    try:
        first, last, step = (Decimal(part.replace("−", "-")) for part in span.split(":"))
        step = abs(step).copy_sign(last - first)
        if abs(last - first) >= abs(step) * MOST_VARIANTS and first != last:
            cause = f"gives over {MOST_VARIANTS} values"
            raise UsageError(f"--vary {quoted(text)} {cause}; use a larger STEP")
        count = 1 if first == last else int((last - first) / step) + 1
        numbers = [first + step * at for at in range(count)]
    except (ValueError, DecimalException):
        raise UsageError(f"--vary {quoted(text)}: {EXAMPLE}") from None
    report, found = Report(), []
    for number in numbers:
        found.append(read_settings([f"{key}={float(number):.15g}"], report))
        if report.errors:
            raise UsageError(str(report.errors[0]).replace("--set", "--vary", 1))
    if numbers[-1] != last:
        options.warn_that(
            f"--vary {quoted(text)} stops at {numbers[-1]}, since STEP passes over TO"
        )
    key = next(iter(found[0]))
    return key, [one[key] for one in found]
