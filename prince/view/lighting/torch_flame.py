"""The torch's flame where there is oil: its size and colour show how much is left."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from prince.render.canvas import WHITE, Colour
from prince.sim.context import TickContext
from prince.sim.events import Event, OilChange
from prince.sim.world import PrinceState
from prince.view.easing import approach, damp, ease, mix, mix_colour, waver

LOW_SHARE: Final = 0.3  # of the oil that he can hold; under it the flame gutters
SIZES: Final = (0.7, 1.6)  # with no oil, and with all of it
FLARE_SIZE: Final = 0.75
FLARE_S: Final = 0.55
OIL_LAG_S: Final = 0.12
DYING_S: Final = 0.35
GUTTER_HZ: Final = 5.0
GUTTER_DEPTH: Final = 0.4
STARVED: Final[Colour] = (255, 84, 60)
DIMMEST_GLOW: Final = 0.45
SIZE_STEPS, TINT_STEPS = 5, 3  # few, so that a canvas can cache the flames


class Burn(NamedTuple):
    """How the torch burns in one frame. ``glow`` is the strength of the light round it."""

    size: float = 1.0
    tint: Colour = WHITE
    glow: float = 1.0
    flare: float = 0.0


STEADY: Final = Burn()


def oil_share(ctx: TickContext) -> float:
    """How full the torch is, from 0 to 1. It is always full in a mode without oil."""
    arena = ctx.world.arena
    return arena.oil_s / ctx.tuning.vigil.oil_s if arena and ctx.mode.oil else 1.0


def has_stopped(ctx: TickContext) -> bool:
    """Whether the prince's run ended for want of oil."""
    return ctx.prince.act is PrinceState.DEAD and oil_share(ctx) == 0


class TorchFlame:
    """Follows the oil, and flares when it is fed."""

    def __init__(self, ctx: TickContext) -> None:
        self._has_oil, self._share = ctx.mode.oil, oil_share(ctx)
        self._flare, self.alive = 0.0, float(not has_stopped(ctx))

    @property
    def guttering(self) -> float:
        """From 0, with oil to spare, to 1 with almost none."""
        return ease(LOW_SHARE, LOW_SHARE / 2, self._share)

    def observe(self, ctx: TickContext, events: Sequence[Event]) -> None:
        """Move on by one tick."""
        self._has_oil, self._share = ctx.mode.oil, damp(self._share, oil_share(ctx), OIL_LAG_S)
        fed = any(isinstance(event, OilChange) and event.seconds > 0 for event in events)
        self._flare = 1.0 if fed else approach(self._flare, 0, FLARE_S)
        self.alive = approach(self.alive, not has_stopped(ctx), DYING_S)

    def burn(self, flicker_s: float) -> Burn:
        """The flame at a moment of the flicker's clock."""
        if not self._has_oil:
            return STEADY
        flare = ease(0, 0.8, self._flare)
        dip = 1 - GUTTER_DEPTH * self.guttering * max(0.0, waver(flicker_s * GUTTER_HZ))
        size = (mix(*SIZES, self._share) * dip + FLARE_SIZE * flare) * self.alive
        size = round(size * SIZE_STEPS) / SIZE_STEPS
        heat = round(max(ease(0.1, 0.6, self._share), flare) * TINT_STEPS) / TINT_STEPS
        glow = mix(DIMMEST_GLOW, 1, max(ease(0, 0.6, self._share), flare)) * dip * self.alive
        return Burn(size, mix_colour(STARVED, WHITE, heat), glow, flare)
