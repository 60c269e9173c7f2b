"""Gamepad rumble: a heartbeat in a stare or the last of the oil, and a jolt for each blow."""

from collections.abc import Iterable
from typing import Final

from prince.app.hud.hint_context import last_seconds
from prince.sim import events
from prince.sim.world import World
from prince.tuning import Tuning, ticks
from prince.view.actors.drained_light import stare
from prince.view.things.impacts import blows_of

JOLTS: Final[dict[type[events.Event], tuple[float, float]]] = {
    events.Hit: (0.35, 0.8),
    events.Snatch: (0.0, 0.7),
    events.Parry: (0.0, 0.6),
    events.Shove: (0.9, 0.5),
    events.Throw: (0.0, 0.3),
    events.Blast: (1.0, 0.7),
    events.Knockdown: (0.9, 0.5),
    events.Death: (1.0, 1.0),
    events.BellRings: (0.3, 0.7),
    events.RelicTaken: (0.4, 0.9),
}
HURT: Final = (0.8, 0.4)
SCORCHED: Final = (0.35, 0.5)
LAST_SECOND: Final = 0.7
LAST_BLOW: Final = (1.0, 1.0)
CATCH: Final = (0.45, 0.2)
A_BLOW: Final = (0.29, 0.15)  # of a thing's jolt
KEPT_A_TICK: Final = 0.86
FELT: Final = 0.08
BEAT_TICKS: Final = ticks(0.25)


class Rumble:
    """Strengths of the heavy and the light motor, tick by tick."""

    def __init__(self) -> None:
        self._low = self._high = 0.0
        self._last_seconds = 0

    def after(
        self, world: World, tuning: Tuning, happened: Iterable[events.Event]
    ) -> tuple[float, float]:
        """The strengths for the tick that has just run."""
        low, high = self._low * KEPT_A_TICK, self._high * KEPT_A_TICK
        before, self._last_seconds = self._last_seconds, last_seconds(world)
        if self._last_seconds and self._last_seconds != before:
            low = max(low, LAST_SECOND)
        for event in happened:
            jolt = _jolt(event, world)
            low, high = max(low, jolt[0]), max(high, jolt[1])
        self._low, self._high = (low, high) if max(low, high) > FELT else (0.0, 0.0)
        dread = max((stare(figure, tuning) for figure in world.figures), default=0.0)
        beat = 1.0 if world.ticks % BEAT_TICKS < BEAT_TICKS // 2 else 0.5
        return max(self._low, min(1.0, dread) * beat * tuning.stare.rumble), self._high


def _jolt(event: events.Event, world: World) -> tuple[float, float]:
    match event:
        case events.Damage(id=hurt, by=by) if hurt == events.PRINCE:
            return SCORCHED if by == "fire" else HURT
        case events.Hit(last=True) if not world.arena:
            return LAST_BLOW
        case events.Move(what="catch"):
            return CATCH
        case events.ThingChange():
            blows = blows_of(event, world.prince.x, world.prince.y)
            return blows * A_BLOW[0], blows * A_BLOW[1]
    return JOLTS.get(type(event), (0.0, 0.0))
