"""The values of things that move, at the last two ticks, so that a frame can fall between them."""

from typing import Final, Literal

from prince.sim import torch
from prince.sim.context import TickContext
from prince.sim.things.state import Cart
from prince.view.easing import approach, clamp, damp, mix

MOST_TILT_DEG: Final = 24.0
TILT_LAG_S: Final = 0.22
RIGHTING_LAG_S: Final = 0.035
SINK_LAG_S: Final = 0.06
SAG_LAG_S: Final = 0.12
STEAM_S: Final = 0.4

Channel = Literal[
    "cart_x", "cart_y", "cart_tilt", "weight_y", "lowered", "lift", "sunk", "sag", "steam"
]
Values = dict[tuple[Channel, int], float]


class ThingMotion:
    """Follows the rules' positions, and eases the cosmetic ones: tilt, sinking, sag and steam."""

    def __init__(self, ctx: TickContext) -> None:
        self.opened: set[int] = set()  # the curios that he has looked into
        self._now: Values = {}
        self._before = self._now = self._measured(ctx)

    def follow(self, ctx: TickContext) -> None:
        """Move on by one tick."""
        self._before, self._now = self._now, self._measured(ctx)

    def at(self, channel: Channel, index: int, between: float) -> float:
        """A value at a moment between the last two ticks."""
        now = self._now.get((channel, index), 0.0)
        return mix(self._before.get((channel, index), now), now, between)

    def _measured(self, ctx: TickContext) -> Values:
        world, level, last = ctx.world, ctx.level, self._now
        now: Values = {}

        def ease_to(channel: Channel, index: int, goal: float, lag_s: float) -> None:
            now[channel, index] = damp(last.get((channel, index), goal), goal, lag_s)

        for index, cart in enumerate(world.carts):
            now["cart_x", index], now["cart_y", index] = cart.x, cart.y
            lag_s = TILT_LAG_S if cart.falling else RIGHTING_LAG_S
            ease_to("cart_tilt", index, _tilt_deg(cart), lag_s)
        for index, weight in enumerate(world.weights):
            now["weight_y", index] = weight.y
        for index, bridge in enumerate(world.bridges):
            now["lowered", index] = bridge.lowered
        for index, portcullis in enumerate(world.portcullises):
            now["lift", index] = portcullis.lift
        for index, (spot, plate) in enumerate(zip(level.plates, world.plates, strict=False)):
            share = 1.0 if plate.load >= spot.needs else 0.5 * plate.load / spot.needs
            ease_to("sunk", index, share, SINK_LAG_S)
        for index, planks in enumerate(world.planks):
            ease_to("sag", index, clamp(planks.load / ctx.tuning.plate.breaks), SAG_LAG_S)
        for index, knot in enumerate(level.ropes):
            if knot.wet:
                lit = torch.lights(ctx, knot.x, knot.y) or world.ropes[index].heat > 0
                now["steam", index] = approach(last.get(("steam", index), 0.0), lit, STEAM_S)
        return now


def _tilt_deg(cart: Cart) -> float:
    return -cart.tipping * MOST_TILT_DEG if cart.falling else 0.0
