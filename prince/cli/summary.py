"""What commands report of a run: its summary, the trace of its events, and tables."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import msgspec

from prince.content.atomic_write import open_atomic
from prince.sim.events import Event
from prince.sim.snapshot import run_hash
from prince.sim.totals import totals
from prince.sim.world import Run
from prince.tuning import TICKS_PER_S


def summary(level: str, run: Run) -> dict[str, Any]:
    """The result of a run begun at this level. The counts cover the whole run."""
    return {
        "level": level,
        "seed": run.seed,
        "ticks": run.tick,
        "outcome": run.outcome or "timeout",
        "hash": run_hash(run),
        **totals(run),
    }


@contextmanager
def tracing(path: Path | None) -> Iterator[Callable[[int, Iterable[Event]], None]]:
    """Yield a function that takes a tick and its events. They are written as JSON Lines."""
    with open_atomic(path) if path else nullcontext() as file:

        def note(tick: int, events: Iterable[Event]) -> None:
            if file:
                for event in events:
                    line = json.dumps({"t": tick / TICKS_PER_S, **msgspec.to_builtins(event)})
                    file.write(f"{line}\n".encode())

        yield note


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """A table for a terminal: one line for each row, with two spaces between columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
