"""Playable Tiled maps of any number of floors, in shapes that strain different parts of loading."""

import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, Final

MapObjects = Iterator[dict[str, Any]]
STOREY_M = 3.0


def write_map(folder: Path, shape: str, floors: int) -> Path:
    """A map of about this many floors. The prince starts at x = 1 m on the first."""
    objects = [_point("start", 1, 0), *SHAPES[shape](floors)]
    numbered = [{"id": number, **one} for number, one in enumerate(objects, 1)]
    layers = [{"type": "objectgroup", "name": "play", "objects": numbered}]
    path = folder / f"{shape}_{floors}.tmj"
    path.write_text(json.dumps({"type": "map", "orientation": "orthogonal", "layers": layers}))
    return path


def _chain(floors: int) -> MapObjects:
    """One road in pieces, with a figure on each, and a door for which all must be lit alone."""
    for at in range(floors):
        yield _line("floor", at * 14, 0, at * 14 + 14, 0)
        yield _point("slot", at * 14 + 13, 0)
    yield _point("door", 2, 0, house="forge")
    yield _point("exit", floors * 14 - 0.5, 0)


def _storeys(floors: int) -> MapObjects:
    """A tower, with a wall, a flight of stairs and a figure on each storey."""
    for at in range(floors // 2):
        y = at * STOREY_M
        yield _line("floor", 0, y, 20, y)
        yield _line("wall", 20, y, 20, y + STOREY_M)
        yield _line("stairs", 4, y, 8, y + STOREY_M)
        yield _point("slot", 15, y)
    yield _point("door", 2, 0, house="forge")
    yield _point("exit", 19, (floors // 2 - 1) * STOREY_M)


def _lofts(floors: int) -> MapObjects:
    """One long floor, which is joined by the stairs of every loft."""
    yield _line("floor", 0, 0, floors * 6 + 6, 0)
    for x in range(4, floors * 6, 12):
        yield _line("stairs", x, 0, x + 4, STOREY_M)
        yield _line("floor", x + 4, STOREY_M, x + 9, STOREY_M)
        yield _point("slot", x + 7, STOREY_M, kind="still")
    yield _point("exit", floors * 6 + 5, 0)


def _gaps(floors: int) -> MapObjects:
    """Ledges at two heights, with a lip at each end and a pit in each gap."""
    for at in range(floors):
        x, y = at * 7, at % 2 * 2.0
        yield _line("floor", x, y, x + 5, y)
        yield from (_point("lip", x, y), _point("lip", x + 5, y))
        yield _box("pit", x + 5, -4, x + 7, -2)
    yield _point("exit", floors * 7 - 4, (floors - 1) % 2 * 2.0)


def _things(floors: int) -> MapObjects:
    """A row of rooms, each with a bridge, planks, a portcullis and what works them."""
    for at in range(floors // 4):
        x, way = at * 30, _given(gentle=f"wait bridge{at}; go gate{at}")
        yield _box("room", x, -1, x + 30, 6) | {"name": f"room{at}"} | way
        if at:
            yield _point("checkpoint", x + 1, 0)
        yield _line("floor", x, 0, x + 20, 0)
        yield _line("bridge", x + 20, 0, x + 23, 0) | {"name": f"bridge{at}"}
        yield _line("planks", x + 23, 0, x + 25, 0)
        yield _line("floor", x + 25, 0, x + 30, 0)
        yield _line("rope", x + 18, 2, x + 20, 3) | _given(lets_fall=f"bridge{at}")
        yield _point("portcullis", x + 16, 0) | {"name": f"gate{at}"}
        yield _point("plate", x + 14, 0, opens=f"gate{at}")
        yield from (_point("brazier", x + 5, 0), _point("cart", x + 8, 0))
        yield _point("slot", x + 11, 0, kind="still")
    yield _point("exit", floors // 4 * 30 - 1, 0)


def _point(kind: str, x_m: float, y_m: float, /, **properties: str) -> dict[str, Any]:
    return {"type": kind, "point": True, **_pixels(x_m, y_m), **_given(**properties)}


def _line(kind: str, x0: float, y0: float, x1: float, y1: float) -> dict[str, Any]:
    return {"type": kind, "x": 0, "y": 0, "polyline": [_pixels(x0, y0), _pixels(x1, y1)]}


def _box(kind: str, left: float, bottom: float, right: float, top: float) -> dict[str, Any]:
    size = {"width": (right - left) * 100, "height": (top - bottom) * 100}
    return {"type": kind, **_pixels(left, top), **size}


def _pixels(x_m: float, y_m: float) -> dict[str, float]:
    return {"x": x_m * 100, "y": 1000 - y_m * 100}


def _given(**properties: str) -> dict[str, Any]:
    return {"properties": [{"name": name, "value": value} for name, value in properties.items()]}


SHAPES: Final[Mapping[str, Callable[[int], MapObjects]]] = {
    "chain": _chain,
    "storeys": _storeys,
    "lofts": _lofts,
    "gaps": _gaps,
    "things": _things,
}
