"""What a hint's condition can look at: the current tick, and a short memory of the fight."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil, inf
from statistics import fmean
from typing import Final, TypeVar

from prince.content.levels.level import Lesson
from prince.sim.arena import standing
from prince.sim.behaviours.hunter import TOUCH_HEIGHT_M
from prince.sim.context import TickContext
from prince.sim.drained import hunting
from prince.sim.events import Death, Event, Known, Lost, Move, Respawn, Shove, Snatch
from prince.sim.lights import TORCH
from prince.sim.rules import Rules
from prince.sim.world import (
    BOSS,
    OUT_OF_PLAY,
    DrainedState,
    Figure,
    PrinceState,
    Role,
    Run,
    World,
)
from prince.tuning import ticks

THREAT_M: Final = 12.0
CLOSE_M: Final = 7.0
WAITING_M: Final = 3.0  # further than a guard stands to fight
JUST_MISSED_S: Final = 1.0
JUST_ROLLED_S: Final = 0.3
JUST_SNATCHED_S: Final = 2.0
FIGHT_S: Final = 5.0  # a swing longer ago than this belonged to another fight
STOREY_M: Final = 2.5  # further above or below the prince than this, a lesson is for another floor
ROOM_STOREY_M: Final = 1.2  # the same for a `near` lesson in a room, where floors lie closer
LAST_OIL_S: Final = 7.0  # time to reach one and fell it
URGENCY: Final = ("felled", "hunted", "near")

E = TypeVar("E", bound=Event)


class Mistake(Enum):
    """Why the prince was sent back: how an enemy was able to kill him, or that he fell."""

    MISSED = auto()
    LATE = auto()
    CAUGHT = auto()
    TWO_AT_ONCE = auto()
    NEVER_SWUNG = auto()
    ROLLED = auto()
    OVERTAKEN = auto()
    OUTNUMBERED = auto()
    GUARD = auto()
    MOURNER = auto()
    WARDEN = auto()
    FOLLOWED = auto()
    AT_A_FIRE = auto()
    FELL = auto()


BY_BEHAVIOUR: Final = {"guard": Mistake.GUARD, "mourner": Mistake.MOURNER, "warden": Mistake.WARDEN}


class HintContext:
    """Call ``observe`` after every tick. ``said`` is the line that the notice shows."""

    def __init__(self) -> None:
        self.shoves = self.climbs = self.glances = 0  # in this sitting
        self.opened_book = self.took_stairs = False
        self._learned: set[Lesson] = set()
        self._mistake: Mistake | None = None
        self._swung_tick = self._missed_tick = self._rolled_tick = self._snatched_tick = -inf

    def observe(self, run: Run, rules: Rules, events: Sequence[Event], said: str) -> None:
        """Take in the tick that has just run."""
        self.run, self.world, self.prince = run, run.world, run.world.prince
        self.rules, self.events, self.said = rules, events, said
        self.mode = rules.mode_of(run.world)
        self.wave_lesson = standing.lesson(TickContext(run, rules)) if self.mode.plans else ""
        prince, sword = self.prince, rules.tuning_in(run.world).sword
        self.close_by = [one for one in run.world.figures if abs(one.x - prince.x) <= CLOSE_M]
        self.took_stairs |= rules.levels[run.world.level].floors[prince.floor].stairs
        self._hunters: list[Figure] | None = None
        if prince.act is PrinceState.SWING:
            self._swung_tick = run.tick
            if prince.ticks >= ticks(sword.windup_s + sword.cut_s) and not prince.swing.struck:
                self._missed_tick = run.tick
        elif prince.act is PrinceState.ROLL:
            self._rolled_tick = run.tick
        self.respawned_after: Mistake | None = None
        if events:
            self._note_events()

    def _note_events(self) -> None:
        run, rules, events, prince = self.run, self.rules, self.events, self.prince
        self.climbs += Move("climb") in events
        self.shoves += len(self.of(Shove))
        self.glances += len(self.of(Known))
        if self.of(Known):  # the chime ends a lesson about the torch
            lessons = rules.levels[run.world.level].lessons
            about_torch = (one for one in lessons if one.when == "near" and "{torch}" in one.text)
            self._learned |= {
                one for one in about_torch if abs(one.x - prince.x) <= one.span_m + CLOSE_M
            }
        if self.of(Snatch):
            self._snatched_tick = run.tick
        if self.of(Death):
            self._mistake = self._fatal_mistake()
        if self.of(Lost) and (room := rules.levels[run.world.level].room(run.world.room)):
            self._mistake = Mistake.FELL if room.puzzle else None
        if self.of(Respawn):
            self.respawned_after = self._mistake
            self._mistake, self._swung_tick, self._missed_tick = None, -inf, -inf

    @property
    def prefers_rolling(self) -> bool:
        """Whether he has rolled since he last swung."""
        return self._rolled_tick > self._swung_tick

    def of(self, kind: type[E]) -> list[E]:
        """This tick's events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]

    def map_lesson(self) -> Lesson | None:
        """Of the map's lessons that apply where the prince stands, the most urgent and nearest."""
        world, prince = self.world, self.prince
        level = self.rules.levels[world.level]
        near = [lesson for lesson in level.lessons if abs(lesson.x - prince.x) <= lesson.span_m]

        def applies(lesson: Lesson) -> bool:
            if abs(level.height(lesson) - prince.y) > STOREY_M or self.is_over(lesson):
                return False
            if lesson.when == "felled":
                return any(f.felled and abs(f.x - lesson.x) <= lesson.span_m for f in world.figures)
            return lesson.when == "near" or hunted(self.run)

        return min(
            filter(applies, near),
            key=lambda lesson: (URGENCY.index(lesson.when), abs(lesson.x - prince.x)),
            default=None,
        )

    def is_over(self, lesson: Lesson) -> bool:
        """Whether a lesson has been learned, or is about a place or a fight that he is out of."""
        prince, terrain = self.prince, self.rules.terrain(self.world)
        if self._has_given_way(lesson):
            return True
        if lesson.when != "hunted":
            above_m = terrain.height(lesson.floor, lesson.x) - terrain.height(
                prince.floor, prince.x
            )
            elsewhere = self.world.room is not None and abs(above_m) > ROOM_STOREY_M
            return elsewhere or lesson in self._learned
        out_of_reach = all(
            terrain.route(one.floor, one.x, prince.floor, prince.x) is None
            for one in self.world.figures
            if hunting(one) and not self._is_kept_by_a_fire(one)
            if one.woken or abs(one.x - prince.x) <= THREAT_M
        )
        return out_of_reach or bool(prince.inside) or prince.act in OUT_OF_PLAY

    def _is_kept_by_a_fire(self, figure: Figure) -> bool:
        """Whether a figure is going to a fire or is held by one. No fire keeps the Warden."""
        held = figure.held and any(source != TORCH for source in figure.touched_by)
        return held or (figure.fire is not None and self.rules.behaviour_of(figure) != "warden")

    def _has_given_way(self, lesson: Lesson) -> bool:
        """Whether the nearest knot, planks or barred door has gone. Only a door ends a fight's.

        Of the ``near`` lessons, a thing ends only the one nearest to it.
        """
        level, world = self.rules.levels[self.world.level], self.world
        spans = [*zip(level.barred_doors, world.barred_doors, strict=True)]
        things = [(spot.x, door.broken) for spot, door in spans]
        if lesson.when == "near":
            things += [(a.x, b.burnt) for a, b in zip(level.ropes, world.ropes, strict=True)]
            boards = zip(level.planks, world.planks, strict=True)
            things += [(fmean(level.floors[a.floor].xs), b.broken) for a, b in boards]
        x, gone = min(things, key=lambda thing: abs(thing[0] - lesson.x), default=(inf, False))
        if not gone or (away_m := abs(x - lesson.x)) > lesson.span_m + CLOSE_M:
            return False
        placed = (one for one in level.lessons if one.when == lesson.when == "near")
        return all(abs(x - one.x) >= away_m for one in placed)

    def taught_near(self, x: float, within_m: float) -> bool:
        """Whether the map places a lesson of its own this near to an x."""
        lessons = self.rules.levels[self.world.level].lessons
        placed = (lesson for lesson in lessons if lesson.when == "near")
        return any(abs(lesson.x - x) <= max(within_m, lesson.span_m) for lesson in placed)

    def hunters(self) -> list[Figure]:
        """Those who are coming for the prince, or fighting him, from close by."""
        if self._hunters is None:
            near, y = () if self.prince.inside else self.close_by, self.prince.y
            self._hunters = [one for one in near if hunting(one) and abs(one.y - y) <= STOREY_M]
        return self._hunters

    def _fatal_mistake(self) -> Mistake | None:
        """None after a fall: the account records only the deaths that an enemy caused."""
        tick = self.run.tick
        deaths = [d for d in self.run.account.deeds if d.what == "death" and tick - d.tick <= 1]
        if not deaths:
            return None
        killer = self.world.figure(deaths[-1].figure)
        if killer.role is Role.FOLLOWER:
            return Mistake.FOLLOWED
        if mistake := BY_BEHAVIOUR.get(self.rules.behaviour_of(killer)):
            return mistake
        return Mistake.AT_A_FIRE if killer.fire else self._fighting_mistake(killer)

    def _fighting_mistake(self, killer: Figure) -> Mistake:
        tick = self.run.tick
        if 0 <= tick - self._snatched_tick <= ticks(JUST_SNATCHED_S):
            return Mistake.OVERTAKEN if killer.robbed else Mistake.OUTNUMBERED
        if 0 <= tick - self._missed_tick <= ticks(JUST_MISSED_S):
            return Mistake.MISSED
        if 0 <= tick - self._rolled_tick <= ticks(JUST_ROLLED_S):
            return Mistake.ROLLED
        if any(figure.robbed and figure.woken for figure in self.world.figures):
            return Mistake.OVERTAKEN
        swung = 0 <= tick - self._swung_tick <= ticks(FIGHT_S)
        if swung and len(self.hunters()) > 1:
            return Mistake.TWO_AT_ONCE
        if not swung:
            return Mistake.NEVER_SWUNG
        return Mistake.CAUGHT if killer.hits else Mistake.LATE


def hunted(run: Run) -> bool:
    """Whether anyone is coming for the prince. One far behind, or kept off by a ledge, is not."""
    prince = run.world.prince
    return any(
        (abs(figure.x - prince.x) <= THREAT_M and not _is_cut_off(figure, run.world))
        or (figure.woken and figure.role is not Role.GATEKEEPER)
        for figure in filter(hunting, run.world.figures)
    )


def _is_cut_off(figure: Figure, world: World) -> bool:
    """In a room, one may also stand waiting behind bars or over a fire."""
    prince = world.prince
    apart = world.room is not None and not figure.held and abs(figure.x - prince.x) > WAITING_M
    below = prince.grounded and abs(figure.y - prince.y) > TOUCH_HEIGHT_M
    afoot = figure.state is not DrainedState.STEP_DOWN
    return figure.watching and (below or (apart and afoot))


def last_seconds(world: World) -> int:
    """The whole seconds of oil left, once they are few enough to count down. Otherwise 0."""
    arena = world.arena
    ending = arena and arena.burning and arena.oil_s <= LAST_OIL_S
    return ceil(arena.oil_s) if arena and ending and world.prince.act not in OUT_OF_PLAY else 0


def standing_warden(world: World) -> Figure | None:
    """The arena's boss, unless he is absent or down."""
    bosses = (figure for figure in world.figures if figure.role is BOSS)
    return next((boss for boss in bosses if boss.state is not DrainedState.DOWNED), None)
