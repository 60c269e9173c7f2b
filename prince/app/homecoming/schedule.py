"""Decides which writer's homecoming plays, and when. It never changes the run."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import structs

from prince.sim.drained import hunting
from prince.sim.events import Event, Examine, Pickup, Read
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.world import DrainedState, Figure, PrinceState, Run, World
from prince.tuning import ticks

HUNTER_NEAR_M: Final = 10.0
CALM_S: Final = 0.7  # so that the picture does not go on the very tick that a fight or glance ends
WAITS_FOR_ANOTHER_S: Final = 4.5  # at most, so that play does not return for only a moment
NEARLY_HOME_M: Final = 4.0
IN_SIGHT_M: Final = 7.0


class Due(NamedTuple):
    """A homecoming to play. With ``leaving``, the prince has just left the level ``world``."""

    world: World
    writer: Figure
    leaving: bool = False


class Schedule:
    """Follows a run from its current tick, and gives each writer's homecoming once.

    A stored run does not say which were seen. Those of writers at home count as seen, and so do
    those of writers sent home before a death, since a respawn makes them walk home again.
    """

    def __init__(self, run: Run) -> None:
        deeds = run.account.deeds
        died_tick = max((deed.tick for deed in deeds if deed.what == "death"), default=-1)
        self._seen = {
            *((d.level, d.figure) for d in deeds if d.what == "sent_home" and d.tick <= died_tick),
            *((run.world.level, f.id) for f in run.world.figures if f.state is DrainedState.HOME),
        }
        self._world, self._tick = run.world, run.tick
        self._left: World | None = None
        self._calm_ticks = 0
        self._another_nears = False

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        walked_on = run.world.level != self._world.level and run.tick == self._tick + 1
        self._left = self._world if walked_on or run.outcome == "finished" else None
        self._world, self._tick = run.world, run.tick
        reads = any(isinstance(event, Read | Examine | Pickup) for event in events)
        calm = self._owed(run.world) and _is_calm(run) and not reads
        self._calm_ticks = self._calm_ticks + 1 if calm else 0
        self._another_nears = any(
            writer.state is DrainedState.HOMING and _nears_home(writer, run.world, rules)
            for writer in self._owed(run.world)
        )

    def take(self) -> Due | None:
        """The next homecoming to play now, if any. At a level's exit, all that are owed are due."""
        world = self._left or self._world
        for writer in self._owed(world):
            arrived = writer.state is DrainedState.HOME and self._calm_ticks >= ticks(CALM_S)
            waits = self._another_nears and writer.ticks < ticks(WAITS_FOR_ANOTHER_S)
            if (arrived and not waits) or self._left:
                self._seen.add((world.level, writer.id))
                return Due(world, writer, self._left is not None)
        return None

    def fit_to_store(self, run: Run) -> Run:
        """The run, or a copy in which each writer who is home and unseen is still a step short."""
        waiting = [f.id for f in self._owed(run.world) if f.state is DrainedState.HOME]
        if waiting:
            run = structs.replace(run, world=copy_of(run.world))
        for writer in map(run.world.figure, waiting):
            writer.state = DrainedState.HOMING
        return run

    def _owed(self, world: World) -> list[Figure]:
        """The writers sent home and not yet shown, in the order of their arrival."""
        owed = [f for f in world.figures if f.sent_home and (world.level, f.id) not in self._seen]
        return sorted(owed, key=lambda f: (f.state is not DrainedState.HOME, -f.ticks))


def homing_near(world: World, x_m: float) -> list[Figure]:
    """The writers walking home in sight of a place. Prompts and lines leave the scene to them."""
    homing = (figure for figure in world.figures if figure.state is DrainedState.HOMING)
    return [figure for figure in homing if abs(figure.x - x_m) < IN_SIGHT_M]


def _nears_home(writer: Figure, world: World, rules: Rules) -> bool:
    return abs(rules.levels[world.level].door(writer.carries or "").x - writer.x) < NEARLY_HOME_M


def _is_calm(run: Run) -> bool:
    """Whether the prince stands idle, with no hunter near and nobody stirring."""
    prince = run.world.prince
    return (
        prince.grounded
        and prince.act is PrinceState.FREE
        and not prince.vx
        and not any(
            (hunting(figure) and abs(figure.x - prince.x) < HUNTER_NEAR_M)
            or (figure.state is DrainedState.WANDER and figure.light_ticks)
            for figure in run.world.figures
        )
    )
