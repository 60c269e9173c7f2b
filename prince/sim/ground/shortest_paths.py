"""Shortest distances in a directed graph of numbered nodes, worked out only as they are wanted."""

from collections.abc import Callable, Mapping, Sequence
from heapq import heappop, heappush
from math import inf

MOST_SEARCHES = 64

Steps = Callable[[int], Mapping[int, float]]
"""The length of each step that leads from a node, by the node that it leads to."""


class ShortestPaths:
    """Dijkstra's algorithm. A search stops at the node asked for, and the next question resumes it.

    Only the latest ``MOST_SEARCHES`` are kept. No answer depends on what was asked before.
    """

    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self._searches: dict[int, tuple[dict[int, float], list[tuple[float, int]]]] = {}

    def apart_m(self, start: int, end: int) -> float:
        """The length of the shortest path, which is infinite if there is none."""
        search = self._searches.pop(start, None) or ({}, [(0.0, start)])
        if len(self._searches) >= MOST_SEARCHES:
            del self._searches[next(iter(self._searches))]
        settled, frontier = self._searches[start] = search
        while frontier and end not in settled:
            so_far_m, node = heappop(frontier)
            if node not in settled:
                settled[node] = so_far_m
                for other, step_m in self._steps(node).items():
                    if other not in settled:
                        heappush(frontier, (so_far_m + step_m, other))
        return settled.get(end, inf)


def reached(steps: Steps, start: int, most: int) -> list[int]:
    """The nodes that paths from one lead to. It gives up once there are more than ``most``."""
    found, seen = [start], {start}
    for node in found:
        fresh = [other for other in steps(node) if other not in seen]
        found += fresh
        seen.update(fresh)
        if len(found) > most:
            break
    return found


def distance_table(steps: Steps, nodes: Sequence[int]) -> dict[int, dict[int, float]]:
    """The distance between every two of a few nodes that no step leaves (Floyd-Warshall)."""
    table = {node: dict(steps(node)) for node in nodes}
    for via in sorted(nodes):
        for row in table.values():
            if via in row:
                for end, rest_m in table[via].items():
                    if (detour_m := row[via] + rest_m) < row.get(end, inf):
                        row[end] = detour_m
    return table
