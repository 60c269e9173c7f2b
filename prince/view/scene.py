"""The picture of a run: the one thing that the app and ``prince shot`` ask of the view.

Call ``observe`` after every tick and ``draw`` whenever a frame is wanted. A scene only reads the
run. What it keeps for itself (the last tick's places, the camera, sparks) is cosmetic, and is
thrown away whole whenever the run jumps, so nothing smears across a death or a restart.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from prince.content.clip import Clip
from prince.sim.events import (
    PRINCE,
    Blast,
    Damage,
    Death,
    Event,
    GateOpens,
    Hit,
    Knockdown,
    Parry,
    Respawn,
    Shove,
    Spawn,
    SpearMove,
)
from prince.sim.moment import Moment
from prince.sim.rules import Rules
from prince.sim.world import Act, Kind, Run, Spear
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.art import Art
from prince.view.brush import Brush
from prince.view.camera import Camera
from prince.view.canvas import HEIGHT_PX, WIDTH_PX, Canvas, Point
from prince.view.easing import ease, since_s
from prince.view.inset import Insets
from prince.view.marks import DebrisMark, draw_marks
from prince.view.stage import Stage
from prince.view.stare import Stare
from prince.view.wounds import Wounds

RETURN_S: Final = 0.5
ARENA_DUSK: Final = 0.35  # the yard stays in sight behind the results
JOLTS: Final[dict[type[Event], float]] = {
    Hit: 1,
    Parry: 0.6,
    Shove: 2,
    Death: 2.4,
    GateOpens: 1.5,
    Knockdown: 2,
}
HURT_JOLT: Final = 2.0
WARDEN_JOLT: Final = 2.0
JOLTS_WIDTH_M: Final = 12.8  # a wider view shakes further, to shake as much on the screen


class Scene:
    """Watches a run and draws it. Without ``preload``, sheets are decoded as they first show."""

    def __init__(
        self, clips: Mapping[str, Clip], run: Run, rules: Rules, *, preload: bool = True
    ) -> None:
        self._art = Art(clips)
        self._preload = preload
        self._level: str | None = None
        self._cut_to(run, rules)

    def _cut_to(self, run: Run, rules: Rules) -> None:
        if self._preload and run.world.level != self._level:
            self._art.preload(rules.levels[run.world.level])
        self._tick, self._level = run.tick, run.world.level
        self._returned_tick: int | None = None
        self._camera = Camera(run.world, rules)
        self._view = self._camera.viewport()
        self._stage = Stage(self._art, Moment(run, rules), run.seed + run.tick)
        self._stare = Stare()
        self._insets = Insets()
        self._wounds = Wounds()
        self._debris_mark = DebrisMark()

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        returned = any(isinstance(event, Respawn) for event in events)
        if returned or run.tick != self._tick + 1 or run.world.level != self._level:
            self._cut_to(run, rules)
            self._returned_tick = run.tick if returned else None
        self._tick = run.tick
        world, tuning, now = run.world, rules.tuning, Moment(run, rules)
        for event in events:
            self._camera.jolt(_jolt_m(event, now))
        self._stare.observe(world, tuning)
        self._camera.follow(world, rules, self._stare.push_m(tuning))
        self._view = self._camera.viewport()
        self._wounds.observe(now, events)
        self._debris_mark.observe(now)
        self._stage.observe(now, events, self._view, (run.tick - 1) * TICK_S)
        self._insets.observe(world, rules, events, self._view)

    def draw(self, canvas: Canvas, run: Run, rules: Rules, between: float) -> None:
        """Cover the frame with the world as it was this far from the previous tick to the last."""
        world, now = run.world, Moment(run, rules)
        self._view = self._camera.viewport(between)
        brush = Brush(canvas, self._view, self._art, since_s(run.tick, between), between)
        self._stage.draw(brush, now)
        self._stare.draw(brush, rules.tuning)
        self._wounds.draw(brush)
        self._debris_mark.draw(brush, world)
        draw_marks(brush, world, rules)
        self._insets.draw(brush, lambda inset: self._stage.draw(inset, now))
        if dark := self._dark(run, rules, between):
            corners = [(0, 0), (WIDTH_PX, 0), (WIDTH_PX, HEIGHT_PX), (0, HEIGHT_PX)]
            canvas.polygon(corners, palette.INK, dark)

    def to_screen(self, x_m: float, y_m: float) -> Point:
        """Where a point of the world is in the frame."""
        return self._view.to_screen(x_m, y_m)

    def to_world(self, x_px: float, y_px: float) -> Point:
        """The point of the world at a place in the frame."""
        return self._view.to_world(x_px, y_px)

    def _dark(self, run: Run, rules: Rules, between: float) -> float:
        """How far the picture has faded out after a death, or has yet to come back."""
        prince = run.world.prince
        if prince.act is Act.DEAD:
            gone = ease(0.45, 0.95, since_s(prince.ticks, between) / rules.tuning.prince.death_s)
            return gone * ARENA_DUSK if run.world.arena else gone
        if self._returned_tick is None:
            return 0.0
        return ease(RETURN_S, 0, since_s(run.tick - self._returned_tick, between))


def _jolt_m(event: Event, now: Moment) -> float:
    """How far an event shakes the picture."""
    camera = now.tuning.camera
    blows = JOLTS.get(type(event), 0.0)
    match event:
        case Blast():
            return camera.blast_m * (1 - 0.5 * ease(4, 14, abs(event.x - now.prince.x)))
        case Damage(id=hurt) if hurt == PRINCE:
            blows = HURT_JOLT
        case Spawn(kind=Kind.BOSS) | SpearMove(to=Spear.THRUST) if now.world.arena:
            blows = WARDEN_JOLT
    return blows * camera.jolt_m * now.level.view_width_m / JOLTS_WIDTH_M
