"""The card that sets the old outcome beside the new one, once both futures are worked out."""

from typing import Final

from prince.sim.totals import totals
from prince.sim.world import Run
from prince.workshop.timeline.path_drawing import NEW, OLD
from prince.workshop.tool import GAME_BOX
from prince.workshop.widgets import Widgets, style

ROW_PX: Final = 28
COLUMN_PX: Final = 112
MARGIN_PX: Final = 12


def outcome_rows(old: Run, new: Run) -> list[tuple[str, str, str]]:
    """Each figure that either run has, with its old and its new value."""
    was, now = _figures(old), _figures(new)
    return [(name, was[name], now[name]) for name in was if {was[name], now[name]} != {"0"}]


def draw_outcomes(widgets: Widgets, old: Run, new: Run) -> None:
    """Draw the card in the picture's top right corner. What differs is in its future's colour."""
    rows = [("by now", "old", "new"), *outcome_rows(old, new)]
    width, height = 3 * COLUMN_PX + 2 * MARGIN_PX, len(rows) * ROW_PX + 2 * MARGIN_PX
    left = GAME_BOX[2] - width - MARGIN_PX
    widgets.panel((left, MARGIN_PX, width, height))
    for at, row in enumerate(rows):
        inks = (OLD.colour, NEW.colour) if row[1] != row[2] else (style.WORDS, style.WORDS)
        for column, (words, ink) in enumerate(zip(row, (style.QUIET, *inks), strict=True)):
            x, y = left + MARGIN_PX + column * COLUMN_PX, 2 * MARGIN_PX + at * ROW_PX
            widgets.label((x, y, COLUMN_PX, ROW_PX), words, ink, style.SMALL)


def _figures(run: Run) -> dict[str, str]:
    prince = run.world.prince
    counts = totals(run) | {"health": prince.health}
    now = {"outcome": run.outcome or "playing", "place": f"{prince.x:.1f} m"}
    return now | {name: f"{count:.0f}" for name, count in counts.items()}
