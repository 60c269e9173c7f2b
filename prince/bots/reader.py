"""The bots that finish the story.

Each tick they look at the world afresh, fight whoever is on them, and otherwise run the nearest
errand. Having no plan to fall out of, they can take over a run at any moment. In a room
that has ways, they follow one.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from prince.bots import duel, steering
from prince.bots.ways import RoomWalker
from prince.content.levels.level import Door
from prince.sim import level_checks, torch
from prince.sim.context import TickContext
from prince.sim.intent import IDLE, TORCH, USE, Intent
from prince.sim.rules import Rules
from prince.sim.story import gatekeeper
from prince.sim.things import use, windlass
from prince.sim.world import ON_A_LIP, DrainedState, Figure, Page, PageState, PrinceState, Role, Run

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
    """Fights only carriers and figures that are already hunting, and pins every page rightly."""

    def __init__(self, rooms: RoomWalker | None = None) -> None:
        self.rooms = rooms or RoomWalker()
        self._stance: Stance | None = None

    def intent(self, run: Run, rules: Rules) -> Intent:
        ctx = TickContext(run, rules)
        if in_room := self.rooms.intent(ctx):
            return in_room
        if ctx.prince.act in ON_A_LIP:
            return Intent(move=ctx.prince.facing)
        return steering.outdoors(ctx) or self.act(ctx)

    def act(self, ctx: TickContext) -> Intent:
        """What to do, out of doors and with both feet down."""
        hunter = duel.threat(ctx)
        return duel.fence(ctx, hunter) if hunter else self.run_errand(ctx)

    def run_errand(self, ctx: TickContext) -> Intent:
        """Go on with the nearest errand or, with none left, head for the exit."""
        errands = self.errands(ctx)
        errand = min(errands, key=lambda e: steering.distance_m(ctx, e.floor, e.x), default=None)
        goal = errand or ctx.level.exit
        if goal is None:
            return IDLE
        if keeper := _keeper_in_the_way(ctx, goal.floor, goal.x):
            return self.pass_keeper(ctx, keeper)
        return errand.act() if errand else steering.toward(ctx, goal.floor, goal.x)

    def pass_keeper(self, ctx: TickContext, keeper: Figure) -> Intent:
        """Deal with the gatekeeper, who stands in the way."""
        return duel.fence_keeper(ctx, keeper)

    def wants(self, ctx: TickContext, figure: Figure) -> bool:
        """Whether to pick a fight with this figure."""
        return figure.carries is not None and not (
            figure.felled or figure.robbed or figure.sent_home
        )

    def door_for(self, ctx: TickContext, page: Page) -> Door:
        """Where to pin a page."""
        return ctx.level.door(page.house)

    def may_pin(self, ctx: TickContext) -> bool:
        """Whether it is time for pinning."""
        return True

    def errands(self, ctx: TickContext) -> Iterator[Errand]:
        """Everything worth doing. A new fight can wait while a woken figure is on its way."""
        pursued = any(figure.woken for figure in ctx.world.figures)
        for figure in ctx.world.figures:
            if not pursued and self.wants(ctx, figure):
                yield Errand(figure.floor, figure.x, partial(self.light, ctx, figure))
        if ctx.level.windlass and ctx.world.windlass and not ctx.world.windlass.locked:
            yield Errand(ctx.level.windlass.floor, ctx.level.windlass.x, partial(_wind, ctx))
        for page in ctx.world.pages:
            if page.place is PageState.FALLEN:
                yield Errand(page.floor, page.x, partial(_take, ctx, page))
            elif page.place is PageState.HELD and self.may_pin(ctx):
                door = self.door_for(ctx, page)
                yield Errand(door.floor, door.x, partial(_pin, ctx, page, door))

    def light(self, ctx: TickContext, figure: Figure) -> Intent:
        """Walk to where the cone falls on this figure alone, and hold the torch on it."""
        far = steering.distance_m(ctx, figure.floor, figure.x) > LOOK_AROUND_M
        if far or figure.state is not DrainedState.WANDER or figure.role is Role.GATEKEEPER:
            return steering.toward(ctx, figure.floor, figure.x)
        if figure.light_ticks and [f for f in ctx.world.figures if f.light_ticks] == [figure]:
            return Intent(held=TORCH, climb=self._stance.climb if self._stance else 0)
        stance = self._stance
        moved = stance and abs(stance.target_x - figure.x) > STANCE_M
        if not stance or stance.target_id != figure.id or moved:
            stance = self._stance = _stance_for(ctx, figure)
        # Turning round moves the prince a little, which must not send him back to the spot.
        within_m = TURNED_STANCE_M if ctx.prince.facing == stance.facing else STANCE_M
        if walking := steering.stop_at(ctx, figure.floor, stance.x, within_m):
            return walking
        if ctx.prince.facing != stance.facing:
            return Intent(move=stance.facing)
        return Intent(held=TORCH, climb=stance.climb)


class Brute(Reader):
    """Lights and fells everyone before pinning anything. In rooms, takes the quick way."""

    def __init__(self) -> None:
        super().__init__(RoomWalker(quick=True))

    def wants(self, ctx: TickContext, figure: Figure) -> bool:
        """Any figure not yet felled. Where the felled rise, the bot gives up after a few deaths."""
        gave_up = ctx.level.felled_rise and ctx.run.account.count("death") >= BRUTES_LIVES
        return not (figure.felled or figure.sent_home or gave_up)

    def may_pin(self, ctx: TickContext) -> bool:
        """Only when everyone has been felled."""
        return all(figure.felled or figure.sent_home for figure in ctx.world.figures)


class Wrong(Reader):
    """Pins each page on a wrong house before the right one."""

    def door_for(self, ctx: TickContext, page: Page) -> Door:
        """The nearest wrong door, until this writer has been wronged."""
        wrong = [door for door in ctx.level.doors if door.house != page.house]
        if not wrong or ctx.has_recorded("wronged", page.writer):
            return super().door_for(ctx, page)
        return min(wrong, key=lambda door: steering.distance_m(ctx, door.floor, door.x))


def _take(ctx: TickContext, page: Page) -> Intent:
    if use.page_in_reach(ctx.world, ctx.rules):
        return Intent(pressed=USE)
    return steering.toward(ctx, page.floor, page.x)


def _wind(ctx: TickContext) -> Intent:
    spot = ctx.level.windlass
    gripping = ctx.prince.act is PrinceState.GRIP
    if spot is None or gripping or windlass.in_reach(ctx.world, ctx.rules):
        return Intent(held=USE)
    return steering.toward(ctx, spot.floor, spot.x)


def _pin(ctx: TickContext, page: Page, door: Door) -> Intent:
    if walking := steering.stop_at(ctx, door.floor, door.x, ctx.tuning.prince.door_reach_m / 2):
        return walking
    return Intent(page=ctx.prince.pages.index(page.house) + 1)


def _stance_for(ctx: TickContext, figure: Figure) -> Stance:
    """The nearest place that lights a figure alone or, failing that, lights it at all."""
    terrain, tuning = ctx.terrain, ctx.tuning
    target = figure.x, torch.middle_y(figure.y, figure.lane, tuning)
    others = [
        point
        for other in ctx.world.figures
        if other is not figure and other.state is DrainedState.WANDER
        for point in _places_of(ctx, other)
    ]
    alone = list(level_checks.stances(figure.floor, target, others, terrain, tuning))
    found = alone or list(level_checks.stances(figure.floor, target, (), terrain, tuning))
    if figure.role is Role.PACER:
        watched = [s for s in found if abs(s[0] - figure.x) < tuning.drained.watch_m - STANCE_M]
        found = watched or found
    if not found:
        return Stance(figure.id, figure.x, figure.x - CLOSE_M, 1, climb=-1)
    return Stance(figure.id, figure.x, *min(found, key=lambda s: abs(s[0] - ctx.prince.x)))


def _places_of(ctx: TickContext, figure: Figure) -> list[level_checks.Point]:
    if figure.role is Role.PACER and figure.slot is not None:
        return level_checks.middles(ctx.level.slots[figure.slot], ctx.terrain, ctx.tuning)
    return [(figure.x, torch.middle_y(figure.y, figure.lane, ctx.tuning))]


def _keeper_in_the_way(ctx: TickContext, floor: int, x: float) -> Figure | None:
    """The gatekeeper, if he is near and the goal is beyond him or within his spear's reach."""
    keeper = gatekeeper.keeper_of(ctx.world)
    if keeper is None or not gatekeeper.stands_guard(keeper) or keeper.floor != ctx.prince.floor:
        return None
    gap_m = keeper.x - ctx.prince.x
    beyond = (x - keeper.x) * gap_m >= 0
    under_spear = abs(x - keeper.x) <= ctx.tuning.gatekeeper.reach_m
    in_the_way = floor == keeper.floor and (beyond or under_spear)
    return keeper if in_the_way and abs(gap_m) <= duel.ALERT_M else None
