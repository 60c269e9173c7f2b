"""When a Drained is in colour: it spreads in the light, stays a while, and drains on waking."""

from typing import Final, NamedTuple

from prince.sim.context import TickContext
from prince.sim.world import AttackPhase, DrainedState, Figure
from prince.tuning import TICK_S, ticks
from prince.view.actors.drained_poses import has_weapon
from prince.view.actors.dyes import Outfit, outfit_of
from prince.view.easing import approach, ease

SPREAD_S: Final = 0.2
HOMING_SPREAD_S: Final = 0.5
HOLD_S: Final = 2.0  # after a glance long enough to know the figure
FADE_S: Final = 0.9
RETURN_S: Final = 0.1
RELEASED_S: Final = 0.15  # a mourner is black again almost as soon as it can kill
DRAINED_BY: Final = 0.85  # the share of the step down after which no colour is left
RESTORED: Final = (DrainedState.HOMING, DrainedState.HOME)


class Colouring(NamedTuple):
    """How much of a figure's colour shows. The three shares run from 0 to 1."""

    outfit: Outfit
    alpha: float = 1.0
    spread: float = 1.0  # across the figure, from the light's side
    drained: float = 0.0  # down it, from the head
    side: int = 1  # 1 if the light came from the right, or -1


class ColourFade:
    """Follows one figure's colour."""

    def __init__(self, figure: Figure) -> None:
        self.strength = self._spread = float(figure.state in RESTORED)
        self._drained = 0.0
        self._side = 1
        self._hold_ticks = 0

    @property
    def left(self) -> float:
        """The share of the colour that has neither faded nor drained."""
        return self.strength * (1 - self._drained)

    def observe(
        self, figure: Figure, ctx: TickContext, lit: bool, fire_x_m: float | None = None
    ) -> None:
        """Move on by one tick. The light is the torch's, unless ``fire_x_m`` places a fire."""
        if lit or figure.state in RESTORED:
            if not self.strength or self._drained:
                self.strength, self._spread, self._drained = 1.0, 0.0, 0.0
                self._hold_ticks = 0
                light_x_m = ctx.prince.x if fire_x_m is None else fire_x_m
                self._side = 1 if light_x_m > figure.x else -1
            self.strength = approach(self.strength, 1, RETURN_S)
            self._spread = approach(self._spread, 1, SPREAD_S if lit else HOMING_SPREAD_S)
            if self._hold_ticks or figure.light_ticks >= ticks(ctx.tuning.drained.paper_s):
                self._hold_ticks = ticks(HOLD_S)
        elif self.strength and figure.state is DrainedState.WANDER and self._hold_ticks:
            self._hold_ticks -= 1
        elif self.strength and figure.state is DrainedState.WANDER:
            self.strength = approach(self.strength, 0, FADE_S * max(self._spread, RETURN_S))
        elif self.strength:
            self._drained = approach(self._drained, 1, _drain_s(figure, ctx))
            self.strength *= self._drained < 1
            self._hold_ticks = 0

    def colouring(self, figure: Figure, ctx: TickContext) -> Colouring:
        """The figure's colour on this tick."""
        if not self.strength:
            return UNLIT
        outfit = outfit_of(ctx.rules.people.get(figure.person or ""), figure.id)
        alpha = ease(0, 0.8, self.strength)
        return Colouring(outfit, alpha, self._spread, self._drained, self._side)


def _drain_s(figure: Figure, ctx: TickContext) -> float:
    """How long a waking figure's colour lasts. Moves that have no dye maps are black at once."""
    kind, slowly_s = ctx.rules.kind_of(figure), DRAINED_BY * ctx.tuning.drained.step_s
    if figure.state is not DrainedState.RUSH:
        return slowly_s if figure.state is DrainedState.STEP_DOWN else TICK_S
    if kind.behaviour == "mourner":
        return RELEASED_S
    return slowly_s if has_weapon(figure, kind) and figure.spear is AttackPhase.READY else TICK_S


UNLIT: Final = Colouring((), 0.0)
