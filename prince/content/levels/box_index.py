"""A spatial index: a tree of bounding boxes, which suits a long road and a tall tower alike."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from prince.content.levels.level import Area, Floor, Wall

LEAF_BOXES = 6

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""


class _Node(NamedTuple):
    """A box round its children. With none, it is the box that was given ``at`` that index."""

    left: float
    bottom: float
    right: float
    top: float
    at: int
    children: tuple["_Node", ...] = ()


class BoxIndex:
    """Finds the boxes that touch a box, in about the logarithm of their number."""

    def __init__(self, boxes: Iterable[Box]) -> None:
        self._roots = _grouped([_Node(*box, at) for at, box in enumerate(boxes)])

    def touching(self, left: float, bottom: float, right: float, top: float) -> list[int]:
        """Their indices, in rising order."""
        found, nodes = [], list(self._roots)
        for node in nodes:
            if node[0] <= right and node[2] >= left and node[1] <= top and node[3] >= bottom:
                if node.children:
                    nodes += node.children
                else:
                    found.append(node.at)
        found.sort()
        return found

    def around(self, x: float, y: float, within_m: float) -> list[int]:
        """The boxes that come this near a point, along x and along y."""
        return self.touching(x - within_m, y - within_m, x + within_m, y + within_m)

    def between(self, left: float, right: float) -> list[int]:
        """The boxes that reach between two values of x, at any height."""
        return self.touching(left, -inf, right, inf)


def box_of(shape: Floor | Wall | Area) -> Box:
    """The smallest box round a floor, a wall or an area."""
    if isinstance(shape, Floor):
        return shape.xs[0], min(shape.ys), shape.xs[-1], max(shape.ys)
    if isinstance(shape, Area):
        return shape.left, shape.bottom, shape.right, shape.top
    x0, y0, x1, y1 = shape.x0, shape.y0, shape.x1, shape.y1
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _grouped(nodes: list[_Node]) -> tuple[_Node, ...]:
    """A few nodes as they are, or else two halves, cut across the way that they are most spread."""
    if len(nodes) <= LEAF_BOXES:
        return tuple(nodes)
    xs, ys = [one.left + one.right for one in nodes], [one.bottom + one.top for one in nodes]
    along = xs if max(xs) - min(xs) >= max(ys) - min(ys) else ys
    nodes = [nodes[at] for at in sorted(range(len(nodes)), key=along.__getitem__)]
    half = len(nodes) // 2
    return _parent(_grouped(nodes[:half])), _parent(_grouped(nodes[half:]))


def _parent(children: tuple[_Node, ...]) -> _Node:
    lefts, bottoms, rights, tops, *_ = zip(*children, strict=True)
    return _Node(min(lefts), min(bottoms), max(rights), max(tops), -1, children)
