"""The bot that finishes with no blow: it glances at everyone, and snatches each page."""

from collections.abc import Iterator
from functools import partial

from prince.bots import duel, steering
from prince.bots.glancing import is_stranger
from prince.bots.reader import Errand, Reader
from prince.bots.ways import RoomWalker
from prince.sim import drained
from prince.sim.context import TickContext
from prince.sim.intent import IDLE, ROLL, TORCH, Intent
from prince.sim.trig import sign
from prince.sim.world import AttackPhase, DrainedState, Figure, PrinceState, Role
from prince.tuning import TICK_S, ticks

MARGIN_M = 0.1
SAFE_DOOR_M = 0.8


class Gentle(Reader):
    """Knows everyone, wakes only the writers, and never swings the sword."""

    def __init__(self) -> None:
        super().__init__(RoomWalker(looks=True))

    def act(self, ctx: TickContext) -> Intent:
        lit = [figure for figure in ctx.world.figures if figure.light_ticks]
        if lit and not any(is_stranger(ctx, one) or self._is_target(ctx, one, lit) for one in lit):
            self._stance = None  # it may have been chosen while a neighbour was away
            return IDLE
        if ctx.prince.pages:
            return self._deliver(ctx)
        for figure in ctx.world.figures:
            if drained.hunting(figure) and self.wants(ctx, figure):
                return (
                    _rob_keeper(ctx, figure) if _is_keeper(figure) else _roll_through(ctx, figure)
                )
        return self.run_errand(ctx)

    def wants(self, ctx: TickContext, figure: Figure) -> bool:
        """Whether the figure still has its page."""
        return ctx.world.has_its_page(figure)

    def errands(self, ctx: TickContext) -> Iterator[Errand]:
        """Strangers come before the windlass, since it is the way out."""
        strangers = [figure for figure in ctx.world.figures if is_stranger(ctx, figure)]
        for figure in strangers:
            yield Errand(figure.floor, figure.x, partial(self.light, ctx, figure))
        if ctx.world.pages or not strangers:
            yield from super().errands(ctx)

    def pass_keeper(self, ctx: TickContext, keeper: Figure) -> Intent:
        """Light the gatekeeper from outside his reach."""
        way = sign(keeper.x - ctx.prince.x)
        stand_x = keeper.x - way * (ctx.tuning.torch.ahead_m + ctx.tuning.torch.reach_m / 2)
        if walking := steering.stop_at(ctx, keeper.floor, stand_x, 5 * MARGIN_M):
            return walking
        return Intent(held=TORCH) if ctx.prince.facing == way else Intent(move=way)

    def _is_target(self, ctx: TickContext, figure: Figure, lit: list[Figure]) -> bool:
        return lit == [figure] and self.wants(ctx, figure) and not ctx.prince.pages

    def _deliver(self, ctx: TickContext) -> Intent:
        """Run to the page's door, rolling through its writer if that stands in the way."""
        page = ctx.world.page(ctx.prince.pages[0])
        door, writer = self.door_for(ctx, page), ctx.world.figure(page.writer)
        way = sign(door.x - ctx.prince.x)
        if abs(door.x - ctx.prince.x) <= SAFE_DOOR_M * ctx.tuning.prince.door_reach_m:
            return Intent(move=way, page=1)
        ahead_m = (writer.x - ctx.prince.x) * way
        if drained.hunting(writer) and not _is_keeper(writer) and 0 < ahead_m < duel.ALERT_M:
            return _roll_through(ctx, writer)
        return steering.toward(ctx, door.floor, door.x)


def _is_keeper(figure: Figure) -> bool:
    return figure.role is Role.GATEKEEPER


def _roll_through(ctx: TickContext, hunter: Figure) -> Intent:
    """Stand until a roll would carry the prince past the hunter. With no roll ready, back off."""
    prince, tuning = ctx.prince, ctx.tuning
    way, gap_m = sign(hunter.x - prince.x), abs(hunter.x - prince.x)
    if prince.act is not PrinceState.FREE or prince.rest_ticks:
        return Intent(move=-way)
    if hunter.state is not DrainedState.RUSH:
        return Intent(move=-way) if gap_m < tuning.prince.roll_m else IDLE
    closing_mps = tuning.prince.roll_m / tuning.prince.roll_s + tuning.drained.rush_mps
    safe_s = (ticks(tuning.prince.roll_safe_s) - 1) * TICK_S
    if gap_m <= closing_mps * safe_s - tuning.drained.touch_m - MARGIN_M:
        return Intent(move=way, pressed=ROLL)
    return steering.toward(ctx, hunter.floor, hunter.x) if gap_m > duel.ALERT_M else IDLE


def _rob_keeper(ctx: TickContext, keeper: Figure) -> Intent:
    """Draw the thrust from just beyond it, and roll in as the gatekeeper recovers."""
    way = sign(keeper.x - ctx.prince.x)
    bait_x = keeper.x - way * (ctx.tuning.gatekeeper.reach_m + 2 * MARGIN_M)
    if walking := steering.stop_at(ctx, keeper.floor, bait_x, MARGIN_M):
        return walking
    early = keeper.spear_ticks < ticks(ctx.tuning.gatekeeper.recover_s / 3)
    return Intent(move=way, pressed=ROLL) if keeper.spear is AttackPhase.RECOVER and early else IDLE
