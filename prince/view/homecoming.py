"""The picture of a homecoming: a close view of a writer's last steps, and of its house waking.

It is acted on a copy of the world, in which the rules move only the writers, and drawn by an
ordinary ``Scene``. The zoom is fixed, because the CPU canvas scales a picture anew for each size.
"""

import math
from typing import Final

from msgspec import structs

from prince.render import shapes
from prince.render.canvas import FRAME, WHITE, WIDTH_PX, Blend, Canvas, Colour
from prince.sim import drained
from prince.sim.context import TickContext
from prince.sim.ground.walking import place
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.story import deal
from prince.sim.world import STILL_POSES, DrainedState, PageState, Run, World
from prince.tuning import TICK_S
from prince.view import palette
from prince.view.actors.drained import FigureView
from prince.view.brush import Brush, Placed
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.easing import ease, mix, mix_colour, since_s, waver
from prince.view.level.houses import foot_of
from prince.view.lighting import beam
from prince.view.scene import Scene
from prince.view.viewport import Viewport

WALK_S: Final = 1.8
PX_PER_M: Final = 210.0
GROUND_PX: Final = 826.0
PAN_M: Final = 1.1
PAN_S: Final = 3.6
OUT_OF_SIGHT_M: Final = 14.0  # where the prince waits, or he would hide what comes alive
DOOR_MIDDLE_M: Final = 1.3
EDGES: Final[Colour] = (34, 36, 58)
FIRELIGHT: Final[Colour] = (255, 240, 204)
BLOOM: Final[Colour] = (66, 29, 6)
BLOOM_PX: Final = 860
BLOOM_ASIDE_PX: Final = 260  # on the wall to either side, so that the writer keeps its colours
IRIS_PX: Final = 3300
MOTES: Final = 32
MOTE_LIFE_S: Final = 3.4
MOTE: Final[Colour] = (255, 208, 128)
GOLDEN: Final = 0.618034  # its multiples spread evenly between whole numbers


class HomecomingView:
    """Shows the writer ``writer_id`` of ``world`` coming home. Neither it nor ``run`` changes."""

    def __init__(self, scene: Scene, run: Run, rules: Rules, world: World, writer_id: int) -> None:
        self._run = structs.replace(run, world=copy_of(world), outcome=None, onward=False)
        self._rules, self._play_scene, self._ticks = rules, scene, 0
        ctx = TickContext(self._run, rules)
        self._writer = writer = ctx.world.figure(writer_id)
        self._door = ctx.level.door(writer.carries or "")
        self._foot = foot_of(self._door, ctx.world, rules)
        arrived = writer.state is DrainedState.HOME
        self._way = writer.facing if arrived else 1 if writer.x < self._door.x else -1
        self._set_stage(ctx)
        self._scene = scene.held_at(self._viewport(0.0), self._run, rules)
        self._scene.observe(self._run, rules, [])
        self._steps = FigureView(scene.art, writer)

    def age_s(self, between: float) -> float:
        """The time since the first frame."""
        return since_s(self._ticks, between)

    def tick(self) -> bool:
        """Move on by one tick, and return whether the writer's foot came down."""
        run, ctx = self._run, TickContext(self._run, self._rules)
        self._ticks, run.tick, run.world.ticks = self._ticks + 1, run.tick + 1, run.world.ticks + 1
        drained.update(ctx)
        self._scene.held_view = self._viewport(self._ticks * TICK_S)
        self._scene.observe(run, self._rules, ctx.events)
        return "footstep" in self._steps.observe(self._writer, ctx)

    def draw(self, canvas: Canvas, between: float) -> None:
        """Cover the frame."""
        brush = self._brush(canvas, between)
        self._scene.held_view, self._scene.display_options = brush.view, brush.display_options
        self._scene.draw(canvas, self._run, self._rules, between)
        self._draw_light(brush, brush.time_s - WALK_S)

    def prewarm(self, canvas: Canvas) -> None:
        """Do a little of the work of scaling the big pictures. Repeat it over a second or so."""
        brush, art = self._brush(canvas, 1.0), self._scene.art
        with canvas.prewarm():
            self._scene.draw(canvas, self._run, self._rules, 1.0)
            self._draw_light(brush, PAN_S)
            for part, blend in (("awake", None), ("glow", Blend.ADD)):
                clip = art.clip(f"house_{self._door.house}_{part}")
                for step in range(len(clip.frames)):
                    brush.put(Placed(Pose(clip, step), *self._foot), blend=blend)

    def draw_part(self, canvas: Canvas, part: int, parts: int) -> None:
        """See ``Scene.draw_part``."""
        self._scene.draw_part(canvas, self._run, self._rules, part, parts)

    def _set_stage(self, ctx: TickContext) -> None:
        """Put the writer back a few steps, and leave only it and those who are home already."""
        world, writer, door = ctx.world, self._writer, self._door
        back_m = -self._way * WALK_S * ctx.tuning.drained.home_mps
        place(ctx, writer, *ctx.terrain.walk(door.floor, door.x, back_m)[:2])
        writer.state, writer.ticks, writer.lane = DrainedState.HOMING, 0, 0.0
        writer.facing, writer.sent_home = self._way, True
        writer.pose = _most_upright_pose(self._play_scene.art, writer.build)
        world.page(door.house).place = PageState.PINNED
        world.gate_ticks, world.weather = 0, None
        world.figures = [f for f in world.figures if f is writer or f.state is DrainedState.HOME]
        world.pages = [page for page in world.pages if page.place is PageState.PINNED]
        ways = (ctx.terrain.walk(door.floor, door.x, way * OUT_OF_SIGHT_M) for way in (-1, 1))
        floor, x_m, _ = max(ways, key=lambda end: abs(end[1] - door.x))
        world.prince = deal.prince_at(floor, x_m, ctx.level, ctx.tuning)

    def _viewport(self, age_s: float) -> Viewport:
        """The camera follows the writer, and settles on the door."""
        behind_m = PAN_M * (1 - math.sin(math.pi / 2 * min(age_s / PAN_S, 1.0)))
        return Viewport(self._foot[0] - self._way * behind_m, self._foot[1], PX_PER_M, GROUND_PX)

    def _brush(self, canvas: Canvas, between: float) -> Brush:
        age_s, scene = self.age_s(between), self._play_scene
        return Brush(
            canvas, self._viewport(age_s), scene.art, age_s, between, scene.display_options
        )

    def _draw_light(self, brush: Brush, open_s: float) -> None:
        """Darken the frame's edges, and let out light from a door that has been open this long."""
        (x_m, y_m), canvas = self._foot, brush.canvas
        woken = ease(0, 1.6, open_s)
        lit = woken * (0.94 + 0.06 * waver(brush.flicker_s * 1.3))
        if lit:
            beam.light_ground(brush, self._foot, 1.0, lit)
        x, y = brush.view.to_screen(x_m, y_m + DOOR_MIDDLE_M)
        with canvas.layer(FRAME, clear=EDGES, blend=Blend.MULTIPLY, detail=0.125):
            scale = IRIS_PX / shapes.SMUDGE.size[0]
            middle_x, tint = mix(x, WIDTH_PX / 2, 0.5), mix_colour(WHITE, FIRELIGHT, woken)
            canvas.image(shapes.SMUDGE, middle_x, y, scale=scale, stretch=0.7, tint=tint)
        scale = BLOOM_PX / shapes.SOFT_PX
        for wall_x in (x - BLOOM_ASIDE_PX, x + BLOOM_ASIDE_PX):
            canvas.image(
                shapes.SOFT, wall_x, y, scale=scale, tint=BLOOM, alpha=lit, blend=Blend.ADD
            )
        for number in range(MOTES):
            self._draw_mote(brush, number, open_s)

    def _draw_mote(self, brush: Brush, number: int, open_s: float) -> None:
        """A speck of warm dust that leaves the doorway, and drifts outward and up."""
        lives = (open_s - 0.2) / MOTE_LIFE_S - (number / MOTES) ** 2
        if lives <= 0:
            return
        share, seed = lives % 1, number + MOTES * int(lives)
        across, up = 2 * (seed * GOLDEN % 1) - 1, seed * math.sqrt(2) % 1
        x_m = self._foot[0] + across * (0.5 + 2.6 * math.sqrt(share)) + 0.1 * waver(lives + up * 9)
        y_m = self._foot[1] + 0.3 + 1.7 * up + (0.7 + up) * share
        alpha, at = ease(0, 0.12, share) * ease(1, 0.4, share), (x_m, y_m)
        size = 1 + number % 3 / 2
        brush.shape(
            shapes.SOFT, at, palette.RIM, scale=0.3 * size, alpha=0.3 * alpha, blend=Blend.ADD
        )
        brush.shape(shapes.SOFT, at, MOTE, scale=0.075 * size, alpha=alpha, blend=Blend.ADD)


def _most_upright_pose(art: ClipLibrary, build: int) -> int:
    """Of a build's still poses, the one whose eye is highest."""

    def eye_m(pose: int) -> float:
        eye = Pose(art.clip(f"drained_still_{pose + 1}", build)).point("eye")
        return eye[1] if eye else 0.0

    return max(range(STILL_POSES), key=eye_m)
