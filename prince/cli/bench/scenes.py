"""The benchmark's scenes: real levels with a bot playing, and whatever load the name promises.

The scenes of one family are timed together, so they can be compared. In the arena he is healed
between ticks, so that no scene ends early.
"""

import random
import tracemalloc
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from msgspec import structs

from prince.bots import BOTS
from prince.cli.bench.trial import Film, Trial
from prince.cli.options import rules_of
from prince.content.library import Content
from prince.sim import bodies, corpses, grenade
from prince.sim.driver import Driver
from prince.sim.intent import GRENADE, Intent
from prince.sim.lane import ROAD
from prince.sim.rules import Rules
from prince.sim.things import Crate
from prince.sim.world import BUILDS, Figure, Kind, Run, State, World
from prince.tuning import retuned, ticks

SEED: Final = 0
FULL_HD: Final = (1920, 1080)
HD: Final = (1280, 720)
VILLAGE_FROM_S: Final = 8.0
ARENA_FROM_S: Final = 25.0
CROWDED_FROM_S: Final = 50.0
HEALTH: Final = 1000.0
FOREVER: Final = 10**9
MEGABYTE: Final = 2**20


class Thrower:
    """The fighter, but throwing each pot as soon as he has it, so that there is always a blast."""

    def __init__(self) -> None:
        self._fighter = BOTS["fighter"](SEED)

    def intent(self, run: Run, rules: Rules) -> Intent:
        """What to do on the next tick."""
        if grenade.is_ready(run.world):
            return Intent(pressed=GRENADE)
        return self._fighter.intent(run, rules)


def village(content: Content, size: tuple[int, int]) -> Trial:
    """The reader at work among the houses."""
    trial = Trial(Driver(rules_of(content), "village", SEED), BOTS["reader"](SEED))
    trial.film = Film(content.clips, trial.driver, size)
    trial.skip(ticks(VILLAGE_FROM_S))
    return trial


def late_wave(content: Content) -> Trial:
    """Wave 49 over a thousand corpses, with a weak pot every 3 s. Healing keeps the crowd thick."""
    driver = _arena(content, 49, {"grenade.cooldown_s": 3.0, "grenade.damage": 20.0})
    _strew(driver, 1000)
    trial = Trial(driver, Thrower(), _heal_everyone)
    trial.film = Film(content.clips, driver, FULL_HD)
    trial.skip(ticks(CROWDED_FROM_S))
    return trial


def among_corpses(content: Content, count: int, *, drawn: bool) -> Trial:
    """The same fight in wave 9, whatever lies underfoot."""
    driver = _arena(content, 9, {})
    _strew(driver, count)
    trial = Trial(driver, BOTS["fighter"](SEED), _heal)
    trial.film = Film(content.clips, driver, FULL_HD) if drawn else None
    trial.skip(ticks(ARENA_FROM_S))
    return trial


def crowd(content: Content, count: int) -> Trial:
    """So many hunters at once, from all over the yard, and none that he can kill."""
    driver = _between_waves(content)
    floor = driver.rules.levels["arena"].start.floor
    driver.run.world.figures = [
        Figure(
            id=index,
            kind=Kind.WAVE,
            floor=floor,
            x=x,
            y=y,
            state=State.RUSH,
            lane=ROAD,
            revealed=True,
            health=FOREVER,
            full_health=FOREVER,
        )
        for index, (x, y) in enumerate(_places(driver, count))
    ]
    return Trial(driver, BOTS["fighter"](SEED), _heal)


def tumbling(content: Content, count: int) -> Trial:
    """Crates all over the yard, each thrown up again before it can fall asleep."""
    driver, chance = _between_waves(content), random.Random(SEED)

    def keep_awake(world: World) -> None:
        for body in world.bodies:
            if body.asleep or body.still_ticks:
                bodies.kick(body, chance.uniform(-4, 4), chance.uniform(2, 7), 200.0)

    trial = Trial(driver, BOTS["fighter"](SEED), keep_awake)
    trial.skip(1)  # the level's own tables are not the bodies' memory
    tracemalloc.start()
    driver.run.world.bodies = [
        Crate.at_rest(index, x, y + chance.uniform(0, 2))
        for index, (x, y) in enumerate(_places(driver, count))
    ]
    trial.skip(ticks(0.5))
    trial.facts["memory_mb"] = round(tracemalloc.get_traced_memory()[1] / MEGABYTE, 3)
    tracemalloc.stop()
    return trial


def _arena(content: Content, wave: int, changes: Mapping[str, float]) -> Driver:
    tuning = retuned(content.tuning, {"arena.health": HEALTH, **changes})
    return Driver(rules_of(structs.replace(content, tuning=tuning)), "arena", SEED, wave)


def _between_waves(content: Content) -> Driver:
    driver = _arena(content, 1, {})
    assert driver.run.world.arena
    driver.run.world.arena.wait_ticks = FOREVER
    return driver


def _heal(world: World) -> None:
    world.prince.health = HEALTH


def _heal_everyone(world: World) -> None:
    _heal(world)
    for figure in world.figures:
        if figure.health:
            figure.health = figure.full_health


def _places(driver: Driver, count: int) -> list[tuple[float, float]]:
    """Random points on the yard's ground, a metre clear of its ends."""
    level, terrain = driver.rules.levels["arena"], driver.rules.terrains["arena"]
    ground, chance = level.floors[level.start.floor], random.Random(SEED)
    xs = [chance.uniform(ground.xs[0] + 1, ground.xs[-1] - 1) for _ in range(count)]
    return [(x, terrain.height(level.start.floor, x)) for x in xs]


def _strew(driver: Driver, count: int) -> None:
    driver.run.world.corpses = b"".join(
        corpses.record(x, y, look=index % (2 * BUILDS))
        for index, (x, y) in enumerate(_places(driver, count))
    )


FAMILIES: Final[tuple[Mapping[str, Callable[[Content], Trial]], ...]] = (
    {"village_1080": partial(village, size=FULL_HD), "village_720": partial(village, size=HD)},
    {"arena_1080": late_wave},
    {f"corpses_{n}_frame": partial(among_corpses, count=n, drawn=True) for n in (0, 5000)},
    {f"corpses_{n}_step": partial(among_corpses, count=n, drawn=False) for n in (0, 5000)},
    {f"crowd_{n}": partial(crowd, count=n) for n in (100, 300, 1000)},
    {"bodies_200": partial(tumbling, count=200)},
)
SCENES: Final = tuple(name for family in FAMILIES for name in family)
