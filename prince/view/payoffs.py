"""Finds what the camera should keep in view besides the prince: the result of what he has done."""

from collections.abc import Iterator
from typing import Final

from prince.content.levels.level import Level
from prince.render.canvas import Point
from prince.sim.rules import Rules
from prince.sim.world import READY, RUSH, Attack, World
from prince.tuning import ticks

LINGER_TICKS: Final = ticks(1.6)
AT_THE_BARS_M: Final = 3.5
CHARGE_AHEAD_M: Final = 3.0


class Payoffs:
    """Call ``follow`` after every tick. ``at`` is the place to show, which lingers a moment.

    The moment waits for the torch to be lowered, as the camera does.
    """

    def __init__(self) -> None:
        self.at: Point | None = None
        self._ticks_left = 0

    def follow(self, world: World, rules: Rules) -> None:
        """Move on by one tick."""
        level = rules.levels[world.level]
        room = level.room(world.room)
        places = _places(world, level) if room else ()
        if found := next((at for at in places if room and room.left <= at[0] <= room.right), None):
            self.at, self._ticks_left = found, LINGER_TICKS
        elif self._ticks_left:
            self._ticks_left -= not world.prince.torch_up
        else:
            self.at = None


def _places(world: World, level: Level) -> Iterator[Point]:
    """What is happening now, with the most important first."""
    for figure in world.figures:
        attacks = figure.state is RUSH and figure.spear is not READY
        if attacks and figure.attack is Attack.CHARGE:
            yield figure.x + figure.facing * CHARGE_AHEAD_M, figure.y
    for hung, weight in zip(level.weights, world.weights, strict=False):
        if weight.falling:
            yield hung.x, weight.y
    yield from ((cart.x, cart.y) for cart in world.carts if cart.falling)
    for span, bridge in zip(level.bridges, world.bridges, strict=False):
        if 0 < bridge.lowered < 1:
            yield span.x, level.height(span)
    # One who waits at the bars wants to see who is on their plate.
    for plate in () if world.prince.vx else level.plates:
        for bars in level.portcullises:
            before_m = (bars.x - world.prince.x) * (1 if plate.x < bars.x else -1)
            if bars.name == plate.opens and 0 < before_m < AT_THE_BARS_M:
                yield plate.x - plate.width_m * (1 if plate.x < bars.x else -1), level.height(plate)
