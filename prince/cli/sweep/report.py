"""A sweep's rows as text, JSON and CSV."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from prince.cli.summary import aligned
from prince.cli.sweep.results import WHOLE_RUN, Percentiles, Portion, SweepRow, moving_figures

LEGEND = "Each figure is a median, then the 10th to 90th percentile where runs differ."
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(rows: Sequence[SweepRow]) -> str:
    """One table for the whole run and, if there are several, one for its waves and rooms."""
    names = moving_figures([row.portions[WHOLE_RUN] for row in rows])
    lines = [["", "outcomes", *names]]
    for row in rows:
        outcomes = ", ".join(f"{count} {outcome}" for outcome, count in row.outcomes.items())
        lines.append([row.variant.label, outcomes, *_cells(row.portions[WHOLE_RUN], names)])
    tables = [aligned(lines)]
    stretches = list(dict.fromkeys(name for row in rows for name in row.portions))[1:]
    if stretches[1:]:
        met = [(n, row, row.portions[n]) for n in stretches for row in rows if n in row.portions]
        names = moving_figures([portion for _, _, portion in met])
        lines = [["", "", "passed", *names]]
        for name, row, one in met:
            lines.append(
                [name, row.variant.label, f"{one.passed} of {one.runs}", *_cells(one, names)]
            )
        tables.append(aligned(lines))
    return "\n\n".join([*tables, LEGEND])


def as_json(row: SweepRow) -> dict[str, Any]:
    """One object of the list that ``--json`` prints."""
    parts = {name: _plain(portion) for name, portion in row.portions.items()}
    whole = parts.pop(WHOLE_RUN)
    named = {"name": row.variant.label, "set": row.variant.tuning}
    return named | whole | {"outcomes": row.outcomes, "parts": parts}


def as_csv(rows: Sequence[SweepRow]) -> bytes:
    """A line for each variant's whole run, waves and rooms. The BOM tells Excel it is UTF-8."""
    keys = list(dict.fromkeys(key for row in rows for key in row.variant.tuning))
    figures = rows[0].portions[WHOLE_RUN].figures
    columns = [f"{name}_{which}" for name in figures for which in Percentiles._fields]
    text = io.StringIO()
    writer = csv.DictWriter(text, ["variant", "part", "runs", "passed", *keys, *columns])
    writer.writeheader()
    for row in rows:
        label = row.variant.label
        label = f"'{label}" if label.startswith(FORMULA_STARTS) else label
        for part, portion in row.portions.items():
            line = {"variant": label, "part": part, "runs": portion.runs, "passed": portion.passed}
            for name, at in portion.figures.items():
                line |= {f"{name}_{which}": number for which, number in at._asdict().items()}
            writer.writerow(line | row.variant.tuning)
    return text.getvalue().encode("utf-8-sig", "backslashreplace")


def _plain(portion: Portion) -> dict[str, Any]:
    return {"runs": portion.runs, "passed": portion.passed} | {
        which: {name: getattr(at, which) for name, at in portion.figures.items()}
        for which in Percentiles._fields
    }


def _cells(portion: Portion, names: list[str]) -> list[str]:
    shown = [[_rounded(number) for number in portion.figures[name]] for name in names]
    return [middle if low == high else f"{middle} ({low}-{high})" for middle, low, high in shown]


def _rounded(number: float) -> str:
    return f"{number:.0f}" if number >= 10 else f"{number:.2g}"
