"""A sweep's rows as a picture, drawn by Matplotlib: one chart for each figure."""

import io
import re
from collections.abc import Sequence
from math import ceil

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from prince.cli.outputs import PLOT_MAKER
from prince.cli.sweep.results import WHOLE_RUN, Percentiles, Portion, SweepRow, moving_figures

COLUMNS = 3
CHART_INCHES = (4.4, 3.2)
MOST_LABELS = 24
MOST_LINES = 10
PASSED = "% finished or cleared"


def as_png(rows: Sequence[SweepRow], title: str) -> bytes:
    """Each figure against the variants and, for a few variants, against the waves or rooms."""
    wholes = [PASSED, *moving_figures([row.portions[WHOLE_RUN] for row in rows])]
    parts = list(dict.fromkeys(name for row in rows for name in row.portions))[1:]
    by_part = []
    if parts[1:] and len(rows) <= MOST_LINES:
        by_part = moving_figures([one for row in rows for one in [*row.portions.values()][1:]])
    lines = ceil((len(wholes) + len(by_part)) / COLUMNS)
    with rc_context({"text.parse_math": False}):  # a file's name may hold dollar signs
        figure = Figure((CHART_INCHES[0] * COLUMNS, CHART_INCHES[1] * lines), layout="constrained")
        figure.suptitle(f"{title}: median, and 10th to 90th percentile")
        for at, name in enumerate((*wholes, *by_part)):
            axes = figure.add_subplot(lines, COLUMNS, at + 1, ylabel=name)
            if at < len(wholes):
                _chart_variants(axes, rows, name)
            else:
                _chart_parts(axes, rows, parts, name)
            axes.set_ylim(bottom=0)
            axes.grid(alpha=0.3)
        png = io.BytesIO()
        figure.savefig(png, format="png", metadata={"Software": PLOT_MAKER})
    return png.getvalue()


def _chart_variants(axes: Axes, rows: Sequence[SweepRow], name: str) -> None:
    points = [_figure(row.portions[WHOLE_RUN], name) for row in rows]
    keys = {tuple(row.variant.tuning) for row in rows}
    if len(keys) == 1 and len(only := keys.pop()) == 1 and rows[0].variant.label.startswith(only):
        _draw(axes, [row.variant.tuning[only[0]] for row in rows], points, "o-")
        axes.set_xlabel(only[0])
    else:
        _draw(axes, range(len(rows)), points, "o")
        _label(axes, [re.sub(r"[\w.]+=", "", row.variant.label) for row in rows])
        axes.set_xlabel(", ".join(re.findall(r"([\w.]+)=", rows[-1].variant.label)))


def _figure(whole: Portion, name: str) -> Percentiles:
    share = 100 * whole.passed / whole.runs
    return Percentiles(share, share, share) if name == PASSED else whole.figures[name]


def _chart_parts(axes: Axes, rows: Sequence[SweepRow], parts: list[str], name: str) -> None:
    for row in rows:
        met = [at for at, part in enumerate(parts) if part in row.portions]
        _draw(axes, met, [row.portions[parts[at]].figures[name] for at in met], "o-")
    axes.legend(axes.containers, [row.variant.label for row in rows], fontsize="x-small")
    _label(axes, parts)


def _draw(axes: Axes, xs: Sequence[float], points: list[Percentiles], style: str) -> None:
    spread = [[at.median - at.p10 for at in points], [at.p90 - at.median for at in points]]
    axes.errorbar(xs, [at.median for at in points], spread, fmt=style, capsize=3, markersize=4)


def _label(axes: Axes, labels: list[str]) -> None:
    every = ceil(len(labels) / MOST_LABELS)
    places = range(0, len(labels), every)
    axes.set_xticks(places, labels[::every], rotation=40, ha="right", fontsize="small")
