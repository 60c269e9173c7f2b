"""A small level and a run on it, so that a test reads as a scene: arrange, play, expect."""

from msgspec import structs

from prince.content.levels.houses import House, PageText
from prince.content.levels.level import Door, Floor, Level, Post, Slot, Spot
from prince.content.levels.mode import YARD
from prince.sim import states
from prince.sim.context import TickContext
from prince.sim.driver import Driver
from prince.sim.events import StateChange
from prince.sim.intent import SWORD, TORCH, USE, Intent
from prince.sim.rules import KeptDrop, Rules
from prince.sim.world import Breed, DrainedState, Figure, PrinceState, Role
from prince.tuning import Tuning, retuned, ticks

ROAD = Floor("road", (-60.0, 60.0), (0.0, 0.0))
HOUSES = {
    name: House(name, "", (PageText("a", "A."), PageText("b", "B.")))
    for name in ("forge", "home", "gatehouse")
}
FORGE = Door("forge door", 0, -20.0, "forge")
HOME = Door("home door", 0, -30.0, "home", has_writer=False)
GATEHOUSE = Door("gatehouse door", 0, -10.0, "gatehouse")


def slot(x, kind="still", **more):
    return Slot(f"slot at {x}", more.pop("floor", 0), float(x), kind=kind, **more)


def level_of(**parts):
    if parts.get("waves") is True:
        parts["waves"] = YARD
    return Level(
        **{"name": "stage", "title": "", "floors": (ROAD,), "start": Spot("start", 0, 0.0), **parts}
    )


class Scenario:
    """He starts at x = 0 on a flat road, facing right."""

    def __init__(
        self, *slots, tune=None, kept_drop=None, seed=0, level=None, wave=1, storms=None, **parts
    ):
        level = level or level_of(slots=slots, **parts)
        tuning = retuned(Tuning(), tune or {})
        rules = Rules(tuning, {level.name: level}, HOUSES, kept_drop or KeptDrop(), storms or {})
        self.driver = Driver(rules, level.name, seed, wave)
        self.events = []

    @classmethod
    def shipped(cls, rules, level_name, seed=0, **run):
        """One of the game's own levels."""
        stage = cls()
        stage.driver = Driver(rules, level_name, seed, **run)
        return stage

    def floor(self, name):
        """The index of the floor that the map gives this name."""
        floors = self.ctx.level.floors
        return next(index for index, floor in enumerate(floors) if f"`{name}`" in floor.label)

    def stand_at(self, x, y, facing=1):
        """Stand on the floor that passes through a point."""
        floors = enumerate(self.ctx.level.floors)
        over = (at for at, one in floors if one.xs[0] <= x <= one.xs[-1])
        (floor,) = (at for at in over if abs(self.ctx.terrain.height(at, x) - y) < 0.01)
        return self.stand(x, facing, floor)

    def go_in(self, house):
        door = self.ctx.level.door(house)
        return self.stand(door.x, floor=door.floor).tick(climb=1, pressed=USE)

    @classmethod
    def with_carrier(cls, x=3.0, *others, **parts):
        """One figure who carries the forge's page."""
        return cls(slot(x, None), *others, doors=(FORGE, HOME), **parts)

    @classmethod
    def with_keeper(cls, x=5.0, **parts):
        return cls(post=Post("post", 0, x, "gatehouse"), doors=(GATEHOUSE, HOME), **parts)

    @classmethod
    def empty_arena(cls, **parts):
        """An arena whose first wave never comes."""
        stage = cls(waves=True, in_view_m=100.0, **parts)
        stage.world.arena.wait_ticks = 10**9
        return stage

    def hunter(self, x, breed=Breed.PLAIN, state=DrainedState.RUSH, health=90.0):
        """Add a figure of a wave."""
        arena = self.world.arena
        figure = Figure(id=arena.next_id, role=Role.WAVE, floor=0, x=float(x), y=0.0, breed=breed)
        figure.health, figure.afoot_ticks = health, 100
        figure.state, figure.lane = state, float(state is DrainedState.WANDER)
        arena.next_id += 1
        self.world.figures.append(figure)
        return figure

    @property
    def run(self):
        return self.driver.run

    @property
    def world(self):
        return self.run.world

    @property
    def prince(self):
        return self.world.prince

    @property
    def figure(self):
        return self.world.figures[0]

    @property
    def page(self):
        return self.world.pages[0]

    @property
    def ctx(self):
        return TickContext(self.run, self.driver.rules)

    def retune(self, changes):
        rules = self.driver.rules
        self.driver.rules = structs.replace(rules, tuning=retuned(rules.tuning, changes))

    def tick(self, count=1, **intent):
        for _ in range(count):
            self.events += self.driver.advance(Intent(**intent))
        return self

    def wait(self, seconds, **intent):
        return self.tick(ticks(seconds), **intent)

    def until(self, happened, most_s=60, **intent):
        """Play until something is true, and return the ticks that it took."""
        for count in range(ticks(most_s)):
            if happened():
                return count
            self.tick(**intent)
        raise AssertionError(f"it did not happen within {most_s} s")

    def until_state(self, state, **intent):
        return self.until(lambda: self.figure.state is state, **intent)

    def play(self, player, seconds):
        for events in self.driver.play(player, self.run.tick + ticks(seconds)):
            self.events += events
        return self

    def stand(self, x, facing=1, floor=0):
        prince = self.prince
        prince.floor, prince.x, prince.facing, prince.vx = floor, float(x), facing, 0.0
        prince.y = self.ctx.terrain.height(floor, x)
        return self

    def put(self, state, x=None, figure=None):
        """Put a figure straight into a state, on the road unless it belongs behind it."""
        figure = figure or self.figure
        if state is not DrainedState.WANDER:
            states.enter(self.ctx, figure, state)
            figure.lane = 1.0 if state is DrainedState.STEP_DOWN else 0.0
            figure.sent_home = state in (DrainedState.HOMING, DrainedState.HOME)
        if x is not None:
            figure.x = float(x)
        return self

    def stare(self):
        """Hold the torch on the figure until it leaves ``wander``."""
        self.until(lambda: self.figure.state is not DrainedState.WANDER, most_s=3, held=TORCH)
        return self

    def swing(self, **intent):
        """Swing as soon as he is free, and play to the end of the cut."""
        self.until(lambda: self.prince.act is PrinceState.FREE)
        return self.tick(pressed=SWORD, **intent).tick(12)

    def fell(self):
        """Win the duel with a figure that is ahead and hunting."""
        while self.figure.state is not DrainedState.DOWNED:
            self.until(
                lambda: (
                    self.figure.state is DrainedState.DOWNED
                    or (
                        self.figure.state is DrainedState.RUSH
                        and abs(self.figure.x - self.prince.x) < 1.5
                    )
                )
            )
            if self.figure.state is DrainedState.RUSH:
                self.swing()
        return self

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def states(self):
        return [change.to for change in self.told(StateChange)]
