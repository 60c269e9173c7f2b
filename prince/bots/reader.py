"""The bots that finish the story.

Each tick they look at the world afresh, fight whoever is on them, and otherwise run the nearest
errand. Having no plan to fall out of, they can take over a run at any moment.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from prince.bots import duel, steering
from prince.content.levels.level import Door
from prince.sim import level_checks, torch
from prince.sim.context import Moment
from prince.sim.intent import IDLE, TORCH, USE, Intent
from prince.sim.rules import Rules
from prince.sim.story import gatekeeper
from prince.sim.things import use, windlass
from prince.sim.world import Act, Figure, Kind, Page, Place, Run, State

STANCE_M = level_checks.STANCE_SLACK_M / 2
TURNED_STANCE_M = 1.5 * STANCE_M
CLOSE_M = 1.0
"""On a landing too short for the level cone, a bot stands this near and aims down."""

BRUTES_LIVES = 3
LOOK_AROUND_M = 8.0
"""How near a figure a bot comes before it chooses where to stand."""


class Errand(NamedTuple):
    """Somewhere to go, and how to act on the way there and on arriving."""

    floor: int
    x: float
    act: Callable[[], Intent]


class Stance(NamedTuple):
    """Where to stand to light a figure that was at ``target_x``."""

    target_id: int
    target_x: float
    x: float
    facing: int
    climb: int = 0


class Reader:
    """Fights only carriers and whoever already hunts him, and pins every page rightly."""

    def __init__(self) -> None:
        self._stance: Stance | None = None

    def intent(self, run: Run, rules: Rules) -> Intent:
        """What to do on the next tick."""
        now = Moment(run, rules)
        if leaving := steering.outdoors(now):
            return leaving
        if hunter := duel.threat(now):
            return duel.fence(now, hunter)
        errand = min(
            self._errands(now),
            key=lambda errand: steering.distance_m(now, errand.floor, errand.x),
            default=None,
        )
        goal = errand or now.level.exit
        if goal is None:
            return IDLE
        if keeper := _keeper_in_the_way(now, goal.floor, goal.x):
            return duel.fence_keeper(now, keeper)
        return errand.act() if errand else steering.toward(now, goal.floor, goal.x)

    def wants(self, now: Moment, figure: Figure) -> bool:
        """Whether to pick a fight with this figure."""
        return figure.carries is not None and not figure.felled

    def door_for(self, now: Moment, page: Page) -> Door:
        """Where to pin a page."""
        return now.level.door(page.house)

    def may_pin(self, now: Moment) -> bool:
        """Whether it is time for pinning."""
        return True

    def _errands(self, now: Moment) -> Iterator[Errand]:
        """Everything worth doing. A new fight can wait while a woken figure is on its way."""
        pursued = any(figure.woken for figure in now.world.figures)
        for figure in now.world.figures:
            if not pursued and self.wants(now, figure):
                yield Errand(figure.floor, figure.x, partial(self._provoke, now, figure))
        if now.level.windlass and now.world.windlass and not now.world.windlass.locked:
            yield Errand(now.level.windlass.floor, now.level.windlass.x, partial(_wind, now))
        for page in now.world.pages:
            if page.place is Place.FALLEN:
                yield Errand(page.floor, page.x, partial(_take, now, page))
            elif page.place is Place.HELD and self.may_pin(now):
                door = self.door_for(now, page)
                yield Errand(door.floor, door.x, partial(_pin, now, page, door))

    def _provoke(self, now: Moment, figure: Figure) -> Intent:
        """Walk to where the cone falls on this figure alone, and stare."""
        far = steering.distance_m(now, figure.floor, figure.x) > LOOK_AROUND_M
        if far or figure.state is not State.WANDER or figure.kind is Kind.GATEKEEPER:
            return steering.toward(now, figure.floor, figure.x)
        if figure.light_ticks and _lit(now) == [figure]:
            return Intent(held=TORCH, climb=self._stance.climb if self._stance else 0)
        stance = self._stance
        if (
            not stance
            or stance.target_id != figure.id
            or abs(stance.target_x - figure.x) > STANCE_M
        ):
            stance = self._stance = _stance_for(now, figure)
        # Turning round moves him a little, which must not send him back to the spot.
        within_m = TURNED_STANCE_M if now.prince.facing == stance.facing else STANCE_M
        if walking := steering.stop_at(now, figure.floor, stance.x, within_m):
            return walking
        if now.prince.facing != stance.facing:
            return Intent(move=stance.facing)
        return Intent(held=TORCH, climb=stance.climb)


class Brute(Reader):
    """Lights and fells everyone before he pins anything."""

    def wants(self, now: Moment, figure: Figure) -> bool:
        """Anyone he has not felled yet. Where the felled rise, a few deaths cure him of it."""
        cured = now.level.felled_rise and now.run.account.count("death") >= BRUTES_LIVES
        return not figure.felled and not cured

    def may_pin(self, now: Moment) -> bool:
        """Only when everyone has been felled."""
        return all(figure.felled for figure in now.world.figures)


class Wrong(Reader):
    """Pins each page on a wrong house before the right one."""

    def door_for(self, now: Moment, page: Page) -> Door:
        """The nearest wrong door, until this writer has been wronged."""
        wrong = [door for door in now.level.doors if door.house != page.house]
        if not wrong or now.has_recorded("wronged", page.writer):
            return super().door_for(now, page)
        return min(wrong, key=lambda door: steering.distance_m(now, door.floor, door.x))


def _take(now: Moment, page: Page) -> Intent:
    if use.page_in_reach(now.world, now.rules):
        return Intent(pressed=USE)
    return steering.toward(now, page.floor, page.x)


def _wind(now: Moment) -> Intent:
    spot = now.level.windlass
    if spot is None or now.prince.act is Act.GRIP or windlass.in_reach(now.world, now.rules):
        return Intent(held=USE)
    return steering.toward(now, spot.floor, spot.x)


def _pin(now: Moment, page: Page, door: Door) -> Intent:
    if walking := steering.stop_at(now, door.floor, door.x, now.tuning.prince.door_reach_m / 2):
        return walking
    return Intent(page=now.prince.pages.index(page.house) + 1)


def _lit(now: Moment) -> list[Figure]:
    return [figure for figure in now.world.figures if figure.light_ticks]


def _stance_for(now: Moment, figure: Figure) -> Stance:
    """The nearest place that lights it alone or, if the level has none, that lights it at all."""
    terrain, tuning = now.terrain, now.tuning
    target = figure.x, torch.middle_y(figure.y, figure.lane, tuning)
    others = [
        point
        for other in now.world.figures
        if other is not figure and other.state is State.WANDER
        for point in _places_of(now, other)
    ]
    found = list(level_checks.stances(figure.floor, target, others, terrain, tuning)) or list(
        level_checks.stances(figure.floor, target, (), terrain, tuning)
    )
    if figure.kind is Kind.PACER:
        watched = [s for s in found if abs(s[0] - figure.x) < tuning.drained.watch_m - STANCE_M]
        found = watched or found
    if not found:
        return Stance(figure.id, figure.x, figure.x - CLOSE_M, 1, climb=-1)
    return Stance(figure.id, figure.x, *min(found, key=lambda s: abs(s[0] - now.prince.x)))


def _places_of(now: Moment, figure: Figure) -> list[level_checks.Point]:
    if figure.kind is Kind.PACER and figure.slot is not None:
        return level_checks.middles(now.level.slots[figure.slot], now.terrain, now.tuning)
    return [(figure.x, torch.middle_y(figure.y, figure.lane, now.tuning))]


def _keeper_in_the_way(now: Moment, floor: int, x: float) -> Figure | None:
    """The gatekeeper, if he is near and this place is beyond him or under his spear."""
    keeper = gatekeeper.keeper_of(now.world)
    if keeper is None or not gatekeeper.stands_guard(keeper) or keeper.floor != now.prince.floor:
        return None
    gap_m = keeper.x - now.prince.x
    beyond = (x - keeper.x) * gap_m >= 0
    under_spear = abs(x - keeper.x) <= now.tuning.gatekeeper.reach_m
    in_the_way = floor == keeper.floor and (beyond or under_spear)
    return keeper if in_the_way and abs(gap_m) <= duel.ALERT_M else None
