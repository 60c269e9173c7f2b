"""The picture of a run: the one thing that the app and ``prince shot`` ask of the view.

Call ``observe`` after every tick and ``draw`` whenever a frame is wanted. A scene only reads the
run. What it keeps for itself (the last tick's places, the camera, sparks) is cosmetic, and is
thrown away whole whenever the run jumps, so nothing smears across a death or a restart.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from prince.content.clip import Clip
from prince.sim.events import Death, Event, GateOpens, Hit, Parry, Respawn, Shove
from prince.sim.rules import Rules
from prince.sim.world import Act, Run
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.art import Art
from prince.view.brush import Brush
from prince.view.camera import Camera
from prince.view.canvas import HEIGHT_PX, WIDTH_PX, Canvas, Point
from prince.view.easing import ease, since_s
from prince.view.inset import Insets
from prince.view.marks import draw_marks
from prince.view.stage import Stage
from prince.view.stare import Stare

RETURN_S: Final = 0.5
JOLTS: Final[dict[type[Event], float]] = {Hit: 1, Parry: 0.6, Shove: 2, Death: 2.4, GateOpens: 1.5}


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
        self._stage = Stage(self._art, run.world, run.seed + run.tick)
        self._stare = Stare()
        self._insets = Insets()

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        returned = any(isinstance(event, Respawn) for event in events)
        if returned or run.tick != self._tick + 1 or run.world.level != self._level:
            self._cut_to(run, rules)
            self._returned_tick = run.tick if returned else None
        self._tick = run.tick
        world, tuning = run.world, rules.tuning
        for event in events:
            self._camera.jolt(JOLTS.get(type(event), 0) * tuning.camera.jolt_m)
        self._stare.observe(world, tuning)
        self._camera.follow(world, rules, self._stare.push_m(tuning))
        self._view = self._camera.viewport()
        self._stage.observe(world, rules, events, self._view, (run.tick - 1) * TICK_S)
        self._insets.observe(world, rules, events, self._view)

    def draw(self, canvas: Canvas, run: Run, rules: Rules, between: float) -> None:
        """Cover the frame with the world as it was this far from the previous tick to the last."""
        world = run.world
        self._view = self._camera.viewport(between)
        brush = Brush(canvas, self._view, self._art, since_s(run.tick, between), between)
        self._stage.draw(brush, world, rules)
        self._stare.draw(brush, rules.tuning)
        draw_marks(brush, world, rules)
        self._insets.draw(brush, lambda inset: self._stage.draw(inset, world, rules))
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
            return ease(0.45, 0.95, since_s(prince.ticks, between) / rules.tuning.prince.death_s)
        if self._returned_tick is None:
            return 0.0
        return ease(RETURN_S, 0, since_s(run.tick - self._returned_tick, between))
