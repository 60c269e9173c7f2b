"""Times loading and checking big maps, and a change of the castle's terrain in mid-play.

python -m tools.time_terrain
"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from msgspec import structs

from prince.content.levels.level_file import load_level
from prince.content.load import load_content
from prince.sim import level_checks
from prince.sim.rules import Rules, rules_of
from prince.sim.story.deal import new_world
from prince.tuning import Tuning
from tools.big_maps import SHAPES, write_map

FLOORS = (200, 2000)
RUNS = 5


def cpu_ms(work: Callable[[], object]) -> float:
    """The processor time of some work."""
    began_s = time.process_time()
    work()
    return (time.process_time() - began_s) * 1000


def load_and_check(path: Path) -> None:
    """Read a map and prove it, as every command does."""
    if faults := level_checks.faults(load_level(path), Tuning()):
        raise ValueError(faults[0])


def switch_ms(rules: Rules) -> tuple[float, float]:
    """The time to make the terrain, and then the prince's routes, when a portcullis has risen."""
    rules = structs.replace(rules)  # with empty caches
    world = new_world(rules, "castle", 0)
    rules.leaping_terrain(world)
    world.portcullises[0].lift = 1.0
    return cpu_ms(lambda: rules.terrain(world)), cpu_ms(lambda: rules.leaping_terrain(world))


def main() -> None:
    """Print the median of each measurement."""
    with tempfile.TemporaryDirectory() as folder:
        for shape in SHAPES:
            works = [partial(load_and_check, write_map(Path(folder), shape, n)) for n in FLOORS]
            runs = [[cpu_ms(work) for work in works] for _ in range(RUNS)]
            few_ms, many_ms = map(median, zip(*runs, strict=True))
            print(f"{shape:8} {few_ms:5.0f} ms, {many_ms:5.0f} ms: {many_ms / few_ms:.0f} times")
    rules = rules_of(load_content(only_clips=()))
    terrain_ms, routes_ms = map(median, zip(*(switch_ms(rules) for _ in range(RUNS)), strict=True))
    print(f"a switch in the castle: terrain {terrain_ms:.2f} ms, his routes {routes_ms:.2f} ms")


if __name__ == "__main__":
    main()
