"""What a thing's change does to the picture: a jolt, a cloud of dust, sparks and embers."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from prince.render import shapes
from prince.render.canvas import OVER, Colour
from prince.sim.context import TickContext
from prince.sim.events import Event, ThingChange
from prince.tuning import TICK_S
from prince.view.easing import ease, waver
from prince.view.effects.particles import Particles
from prince.view.things.sketch import Sketch

DUST: Final[Colour] = (128, 148, 156)
DUST_S: Final = 1.2
PUFFS_A_METRE: Final = 4
FELT_M: Final = (16.0, 5.0)  # a jolt fades in between these distances
EMBERS_A_TICK: Final = 0.1
EMBERS_SEEN_M: Final = 12.0


class Impact(NamedTuple):
    """A jolt in sword blows, the width of its dust, and the count of its sparks."""

    blows: float = 0.0
    dust_m: float = 0.0
    sparks: int = 0


IMPACTS: Final = {
    ("brazier", "lit"): Impact(sparks=8),
    ("brazier", "smashed"): Impact(2.0, 1.2, 18),
    ("cart", "landed"): Impact(2.6, 2.0),
    ("rope", "burnt"): Impact(0.6, sparks=16),
    ("bridge", "down"): Impact(3.0, 2.4),
    ("weight", "landed"): Impact(3.4, 2.2, 8),
    ("portcullis", "shut"): Impact(1.4, 1.0),
    ("planks", "broken"): Impact(2.2, 2.6),
    ("barred_door", "broken"): Impact(3.4, 2.6),
}


def blows_of(change: ThingChange, x_m: float, y_m: float) -> float:
    """How hard a change is felt at a place, in sword blows."""
    apart_m = abs(complex(change.x - x_m, change.y - y_m))
    return IMPACTS.get((change.kind, change.to), Impact()).blows * ease(*FELT_M, apart_m)


class Impacts:
    """Emits sparks and embers, and keeps the clouds of dust that are still settling."""

    def __init__(self) -> None:
        self._clouds: list[tuple[float, ThingChange, float]] = []  # born, where, and how wide

    def observe(self, ctx: TickContext, events: Sequence[Event], particles: Particles) -> None:
        """Move on by one tick."""
        now_s, level = (ctx.run.tick - 1) * TICK_S, ctx.level
        self._clouds = [cloud for cloud in self._clouds if now_s - cloud[0] < DUST_S]
        for event in events:
            if isinstance(event, ThingChange) and (impact := IMPACTS.get((event.kind, event.to))):
                self._clouds += [(now_s, event, impact.dust_m)] if impact.dust_m else []
                at = event.x, event.y
                if event.kind == "brazier":
                    at = _flame_of(ctx, event.id)
                for way in (-1, 1):
                    particles.sparks(at, way, impact.sparks // 2)
        for index, brazier in enumerate(ctx.world.braziers):
            near = brazier.lit and abs(level.braziers[index].x - ctx.prince.x) < EMBERS_SEEN_M
            if near and particles.happens(EMBERS_A_TICK):
                particles.ember(_flame_of(ctx, index), 0.0, ctx.terrain.occluders)
        for knot, rope in zip(level.ropes, ctx.world.ropes, strict=False):
            if rope.heat and not rope.burnt and particles.happens(0.5 * rope.heat):
                particles.ember((knot.x, knot.y), 0.0)

    def draw(self, sketch: Sketch) -> None:
        """Add the dust, which rolls outward and rises as it thins."""
        for born_s, change, wide_m in self._clouds:
            spent = (sketch.brush.time_s - born_s) / DUST_S
            count = round(wide_m * PUFFS_A_METRE) if 0 <= spent < 1 else 0
            rolled, alpha = 1 - (1 - spent) ** 3, 0.4 * ease(0, 0.05, spent) * (1 - spent) ** 2
            for puff in range(count):
                side, luck = 2 * (puff + 0.5) / count - 1, 0.6 + 0.4 * waver(puff * 3.3)
                at = (
                    change.x + side * wide_m * (0.35 + 0.5 * rolled),
                    change.y + 0.6 * luck * rolled,
                )
                radius_m = 0.3 + round(3 * luck * rolled + luck) / 8
                sketch.glow(at, radius_m, DUST, alpha, shapes.SOFT, OVER)


def _flame_of(ctx: TickContext, brazier: int) -> tuple[float, float]:
    spot = ctx.level.braziers[brazier]
    return spot.x, ctx.level.floors[spot.floor].height(spot.x) + ctx.tuning.fire.height_m + 0.2
