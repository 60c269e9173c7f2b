"""Compare two traces of the same inputs, to see what a change did to the walking.

    python -m tools.compare_traces BEFORE.jsonl AFTER.jsonl

Make each with ``prince sim ... --probe "push_back,contact,ground_miss" --trace FILE``. The exit
status is 1 if a site's push-back is flagged or a file is bad, and otherwise 0.
"""

import argparse
import json
import math
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from statistics import fmean
from typing import Any

from prince.content.decode import decoded
from prince.content.problems import ContentError, content_error
from prince.tuning import ticks

FLAG_RATIO = 3
Line = dict[str, Any]
NEEDS: dict[str, dict[str, Any]] = {
    "push_back": {"path": str, "site": str, "correction": int | float}
}


def read_trace(path: Path) -> list[Line]:
    """Every line of a trace."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise content_error(path, f"cannot be read ({error.strerror})", "check its name") from None
    text = decoded(path, data)
    return [
        _line(path, number, row) for number, row in enumerate(text.splitlines(), 1) if row.strip()
    ]


def _line(path: Path, number: int, row: str) -> Line:
    try:
        line: Line = json.loads(row)
        needs: dict[str, Any] = {"t": int | float, "event": str, **NEEDS.get(line["event"], {})}
        if all(isinstance(line[key], kind) for key, kind in needs.items()):
            ticks(line["t"])
            return line
    except (ValueError, KeyError, TypeError, OverflowError):
        pass
    raise content_error(
        path, f"line {number} is not a trace event", "write it with `prince sim --trace`"
    )


def first_difference(before: Sequence[Line], after: Sequence[Line]) -> Iterator[str]:
    """The first tick on which the two tell different stories."""
    for one, other in zip_longest(before, after):
        if one != other:
            at_s = min(line["t"] for line in (one, other) if line)
            yield f"First difference: tick {ticks(at_s)} ({at_s:.3f} s)"
            yield f"  before: {json.dumps(one) if one else 'nothing more'}"
            yield f"  after:  {json.dumps(other) if other else 'nothing more'}"
            return
    yield "The traces are the same."


def push_backs(trace: Sequence[Line]) -> dict[str, tuple[float, float]]:
    """The mean and 99th percentile of the correction at each site, in metres."""
    by_site: dict[str, list[float]] = defaultdict(list)
    for line in trace:
        if line["event"] == "push_back":
            by_site[line["site"]].append(line["correction"])
    return {
        site: (fmean(values), sorted(values)[math.ceil(0.99 * len(values)) - 1])
        for site, values in by_site.items()
    }


def is_flagged(one: Sequence[float], other: Sequence[float]) -> bool:
    """Whether either figure is more than three times its twin."""
    return any(max(pair) > FLAG_RATIO * min(pair) for pair in zip(one, other, strict=True))


def paths(trace: Sequence[Line]) -> Counter[str]:
    """How often each collision path ran."""
    return Counter(f"{line['event']} {line['path']}" for line in trace if "path" in line)


def per_second(trace: Sequence[Line], event: str) -> float:
    """How often an event came, up to the trace's last line."""
    seconds = trace[-1]["t"] if trace else 0
    return sum(line["event"] == event for line in trace) / seconds if seconds else 0.0


def report(before: Sequence[Line], after: Sequence[Line]) -> tuple[list[str], bool]:
    """The lines to print, and whether any site is flagged."""
    rows = [
        *first_difference(before, after),
        "",
        _row("Push-back, mm: mean / p99", "before", "after"),
    ]
    sites, flagged = (push_backs(before), push_backs(after)), False
    for site in sorted(sites[0].keys() | sites[1].keys()):
        one, other = (side.get(site) for side in sites)
        cells = [f"{at[0] * 1000:.1f} / {at[1] * 1000:.1f}" if at else "-" for at in (one, other)]
        flag = bool(one and other and is_flagged(one, other))
        flagged |= flag
        rows.append(_row(site, *cells) + f"  over {FLAG_RATIO} times" * flag)
    counts = paths(before), paths(after)
    rows += ["", _row("Collision paths", "before", "after")]
    rows += [_row(path, *(str(c[path]) for c in counts)) for path in sorted(counts[0] + counts[1])]
    rows += ["", _row("Per second", "before", "after")]
    for name, event in (("floor changes", "contact"), ("cell changes", "cell")):
        rows.append(_row(name, *(f"{per_second(side, event):.3f}" for side in (before, after))))
    return rows, flagged


def _row(*cells: str) -> str:
    return f"{cells[0]:<28}" + "".join(f"{cell:>16}" for cell in cells[1:])


def main(argv: Sequence[str] | None = None) -> int:
    """Print the comparison."""
    parser = argparse.ArgumentParser(description="Compare the walking in two traces.")
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path)
    args = parser.parse_args(argv)
    try:
        rows, flagged = report(read_trace(args.before), read_trace(args.after))
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    print("\n".join(rows))
    return int(flagged)


if __name__ == "__main__":
    sys.exit(main())
