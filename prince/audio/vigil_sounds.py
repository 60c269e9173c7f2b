"""The vigil's sounds that have no event: a guttering flame, and a relic that is stared at."""

from typing import Final

from prince.audio.catalogue import Bed, Shot
from prince.audio.listener import heard
from prince.sim.arena import relics
from prince.sim.context import TickContext
from prince.sim.world import PrinceState
from prince.tuning import TICK_S
from prince.view.easing import mix
from prince.view.lighting.torch_flame import LOW_SHARE, oil_share

GUTTERS_EVERY_S: Final = (0.6, 1.6)  # with no oil left, and as it first runs low


class Guttering:
    """Sounds as the oil runs low, and more often as less is left."""

    def __init__(self) -> None:
        self._wait_s = 0.0

    def observe(self, ctx: TickContext) -> list[Shot]:
        """The sound, if it starts on this tick."""
        arena, left = ctx.world.arena, oil_share(ctx) / LOW_SHARE
        self._wait_s -= TICK_S
        burning = arena and arena.burning and ctx.prince.act is not PrinceState.DEAD
        if not burning or left >= 1 or self._wait_s > 0:
            return []
        self._wait_s = mix(*GUTTERS_EVERY_S, left)
        return [Shot("oil_low", mix(1.0, 0.6, left))]


def beds_of_relics(ctx: TickContext) -> dict[str, Bed]:
    """A hum that swells with the stare."""
    for offer in relics.on_offer(ctx):
        if share := relics.stare_share(ctx, offer):
            pan = heard(ctx, "shutters", relics.place(ctx, offer)[0]).pan
            return {"relic_hum": Bed(share, pan)}
    return {}
