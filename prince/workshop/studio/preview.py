"""Draws a clip on a flat road, with the game's own figure, torch and scenery code.

The game's views choose their pose from a run. Here the pose is given instead, and nothing else
changes, so ink, rims, paper, eye and torch arm cannot differ from what a player gets.
"""

from dataclasses import dataclass, replace
from typing import Final

from msgspec import structs

from prince.content.levels.level import Floor, Level, Spot
from prince.content.levels.person import Person
from prince.content.load import Content
from prince.content.sprites.clip import Clip
from prince.render.canvas import WHITE, Canvas, Colour
from prince.sim.context import TickContext
from prince.sim.driver import Driver
from prince.sim.ground.lane import lane_look
from prince.sim.rules import Rules
from prince.sim.world import DrainedState, Figure, Page, Prince, Role, World
from prince.tuning import Tuning
from prince.view import palette
from prince.view.actors.drained_colour import Colouring
from prince.view.actors.drained_drawing import FigureLook, Lane
from prince.view.actors.drained_props import lantern_of
from prince.view.actors.drained_shading import ink_of
from prince.view.actors.dyes import Outfit, outfit_of
from prince.view.actors.prince import PrinceView
from prince.view.actors.torch_arm import PIECES
from prince.view.brush import Brush, Placed
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.clips.required import BUILD_SUFFIXES, DYES
from prince.view.level.scenery import Scenery, draw_layers
from prince.view.lighting import beam
from prince.view.viewport import BAKED_PX_PER_M, Viewport

SCENERY_LEVEL: Final = "village"
ROAD_M: Final = 30.0
BEARER_AWAY_M: Final = 2.1
SCENERY_PX_PER_M: Final = (0.5 * BAKED_PX_PER_M, 2 * BAKED_PX_PER_M)
LIGHT_PX_PER_M: Final = 4 * BAKED_PX_PER_M  # any nearer, and the cone is many screens wide
LEAST_SKY_SCALE: Final = 1.05  # a smaller sky would leave the viewport's corners bare
HANGS_SHARE: Final = 0.25  # art with this much below its pivot does not stand on it
DUSK: Final = 0.8
EARLIER: Final[Colour] = (226, 60, 80)
LATER: Final[Colour] = (20, 150, 110)
ONION_MS: Final = 80.0
ONION_ALPHAS: Final = (0.5, 0.24)
KINDS: Final = {
    "drained": Role.PACER,
    "gatekeeper": Role.GATEKEEPER,
    "frail": Role.WAVE,
    "heavy": Role.WAVE,
    "warden": Role.BOSS,
}


@dataclass
class Showing:
    """How the artist has chosen to see the clip."""

    facing: int = 1
    back_lane: bool = False
    torch: bool = False
    onion: bool = False
    scenery: bool = True
    marks: bool = True
    wearer: str = ""  # the person whose dyes show, or else a stranger


def is_prince(clip: Clip) -> bool:
    """Whether this is a clip of the prince, to which the game adds a torch arm."""
    return clip.name.startswith("prince_") and clip.name not in PIECES


def kind_of(clip: Clip) -> Role | None:
    """The role of the Drained figure that a clip shows, if any."""
    prefix = clip.name.partition("_")[0]
    if prefix not in KINDS and clip.frames[0].points.keys() >= {"eye"}:
        return Role.STILL  # a kind from figures.toml
    return KINDS.get(prefix)


def build_of(name: str) -> str:
    """The ending that names a clip's build, or nothing for the plain one."""
    return next((suffix for suffix in BUILD_SUFFIXES[1:] if name.endswith(suffix)), "")


def mask_under(art: ClipLibrary, clip: Clip) -> Clip | None:
    """The figure that this clip is the dye map of, if it is one and fits."""
    mask = art.clips.get(clip.name.removeprefix(DYES))
    return mask if mask and mask is not clip and clip.mask and art.dyes_for(mask) else None


def bounds_m(clip: Clip) -> tuple[float, float, float]:
    """How far any frame reaches to either side of its pivot, below it and above it."""
    corners = [
        clip.metres(frame, (frame.offset[0] + x, frame.offset[1] + y))
        for frame in clip.frames
        for x, y in ((0, 0), frame.box[2:])
    ]
    heights = [above for _, above in corners]
    return max(abs(ahead) for ahead, _ in corners), max(0.0, -min(heights)), max(0.0, *heights)


def lift_m(clip: Clip) -> float:
    """How far to raise the clip, so that art pivoted at its middle clears the road."""
    _, below_m, above_m = bounds_m(clip)
    return below_m + 0.1 if below_m > HANGS_SHARE * (below_m + above_m) else 0.0


class _PosedPrince(PrinceView):
    def __init__(self, art: ClipLibrary, prince: Prince, pose: Pose) -> None:
        super().__init__(art, prince)
        self._fixed_pose = pose

    def _pose_at(self, world: World, tuning: Tuning, between: float) -> Pose:
        return self._fixed_pose


class Preview:
    """The road and the light. The clip's pivot is at x = 0, and the ground runs under it."""

    def __init__(self, content: Content) -> None:
        village = content.levels.get(SCENERY_LEVEL)
        strips = tuple(
            structs.replace(layer, props=tuple(one for one in layer.props if one.kind != "prop"))
            for layer in (village.behind if village else ())
        )
        floor = Floor("road", (-ROAD_M, ROAD_M), (0.0, 0.0))
        level = Level("studio", "", (floor,), Spot("start", 0, 0.0), behind=strips)
        rules = Rules(content.tuning, {level.name: level}, {})
        self._ctx = TickContext(Driver(rules, level.name, 0).run, rules)
        self._ctx.world.pages.append(Page("", writer=0))
        self._scenery: Scenery | None = None
        self._people = content.people

    def wearers(self, clip: Clip) -> dict[str, Person]:
        """The people with dyes of their own whom this clip can show."""
        build = build_of(clip.name)[1:] or "plain"
        dyed = {key: person for key, person in self._people.items() if person.dyes}
        built = {key: person for key, person in dyed.items() if person.build in (build, None)}
        return built if clip.name.removeprefix(DYES).startswith("drained_") else dyed

    def outfit(self, clip: Clip, showing: Showing) -> Outfit:
        """The dyes that the torch gives this clip."""
        return outfit_of(self.wearers(clip).get(showing.wearer), 0)

    def place(self, pose: Pose, showing: Showing) -> Placed:
        """Where a pose stands. The prince never leaves the road."""
        look = lane_look(_lane(pose.clip, showing), self._ctx.tuning.lane)
        return Placed(pose, 0.0, look.rise_m + lift_m(pose.clip), showing.facing, look.scale)

    def draw(
        self,
        canvas: Canvas,
        view: Viewport,
        art: ClipLibrary,
        body: Placed,
        showing: Showing,
        time_s: float,
    ) -> None:
        """Fill the viewport with the scene at ``time_s`` into the clip."""
        if mask := mask_under(art, body.pose.clip):  # a dye map means nothing without its figure
            body = structs.replace(body, pose=Pose(mask, body.pose.step))
            showing = replace(showing, torch=True)
        ctx, clip = self._ctx, body.pose.clip
        brush = Brush(canvas, view, art, time_s, 1.0)
        bearer = self._bearer(art, body, showing)
        stance = bearer.stance(ctx.world, ctx.rules, 1.0)
        present = is_prince(clip) or showing.torch
        lights = present and view.px_per_m <= LIGHT_PX_PER_M
        scenery = self._scenery = Scenery.of(art, ctx.level, self._scenery)
        ground_m = travelled_m(body, time_s)
        least, most = SCENERY_PX_PER_M
        sky_scale = max(view.px_per_m / BAKED_PX_PER_M, LEAST_SKY_SCALE)
        far = replace(brush, view=view._replace(x_m=view.x_m + ground_m, sky_scale=sky_scale))
        with_scenery = showing.scenery and least <= view.px_per_m <= most
        _fill_below(canvas, view, view.box[1], palette.FOG)
        if with_scenery:
            scenery.draw_distance(far)
            draw_layers(far, [*scenery.far, *scenery.lit])
        if lights:
            beam.draw_halo(brush, stance)
            beam.draw_cone(brush, stance, ctx.world, ctx.rules)
        _fill_below(canvas, view, view.ground_px + with_scenery * 0.2 * view.px_per_m, palette.INK)
        if with_scenery:
            draw_layers(far, scenery.road)
            if lights:
                beam.draw_pool(brush, stance, ctx.world, ctx.rules)
        if clip.blend == "add":  # against bright fog, all added light is white
            _fill_below(canvas, view, view.box[1], palette.INK, DUSK)
        if showing.onion:
            _draw_onion(brush, body, ground_m, time_s)
        if kind := kind_of(clip):
            dyed = showing.torch and art.dyes_for(clip)  # only the story's figures show dye maps
            figure = self._figure(Role.STILL if dyed else kind, body, showing)
            flame = stance.flame if present else (ROAD_M, 0.0)
            ink, lit = ink_of(figure, 0.0, ctx.tuning), float(showing.torch)
            colour = Colouring(self.outfit(clip, showing)) if lit else None
            look = FigureLook([(body, 1.0)], ink, warmth=lit, eye=lit, paper=lit, colour=colour)
            Lane(brush, ctx, flame).draw(figure, look)
            if body.pose.point("lantern"):
                brush.stamp(lantern_of(brush, body, 1.0, showing.torch, 1.0))
        elif not is_prince(clip):
            brush.silhouette(body, palette.INK)
        if present:
            bearer.draw(brush, stance, False, WHITE)

    def _bearer(self, art: ClipLibrary, body: Placed, showing: Showing) -> PrinceView:
        """The prince: posed by a prince clip, or else standing in front of the clip."""
        prince, is_own = self._ctx.prince, is_prince(body.pose.clip)
        prince.torch_up = showing.torch
        prince.facing = body.facing if is_own else -body.facing
        prince.x, prince.y = (0.0, body.y_m) if is_own else (body.facing * BEARER_AWAY_M, 0.0)
        return _PosedPrince(art, prince, body.pose if is_own else Pose(art.clip("prince_idle")))

    def _figure(self, kind: Role, body: Placed, showing: Showing) -> Figure:
        """A village figure carries a page; an arena figure has health instead."""
        clip, fights = body.pose.clip, kind in (Role.WAVE, Role.BOSS)
        downed = "_downed" in clip.name or lift_m(clip)
        state = DrainedState.DOWNED if downed else DrainedState.WANDER
        lane, health = _lane(clip, showing), 0.0 if fights else None
        return Figure(id=0, role=kind, floor=0, x=0.0, y=0.0, lane=lane, state=state, health=health)


def travelled_m(body: Placed, time_s: float) -> float:
    """How far right the clip has carried its figure by this time."""
    return body.facing * body.scale * (body.pose.clip.ground_speed_mps or 0.0) * time_s


def _lane(clip: Clip, showing: Showing) -> float:
    return float(showing.back_lane and kind_of(clip) is not None)


def _fill_below(
    canvas: Canvas, view: Viewport, top_px: float, colour: Colour, alpha: float = 1.0
) -> None:
    x, y, width, height = view.box
    top_px, right, bottom = max(top_px, y), x + width, y + height
    if top_px < bottom:
        canvas.polygon([(x, top_px), (right, top_px), (right, bottom), (x, bottom)], colour, alpha)


def _draw_onion(brush: Brush, body: Placed, ground_m: float, time_s: float) -> None:
    """Onion skin: nearby frames at their ground positions, so a planted foot is one shape."""
    clip, count = body.pose.clip, len(body.pose.clip.frames)
    apart = max(1, round(ONION_MS * count / clip.total_ms))
    for rank, alpha in reversed(list(enumerate(ONION_ALPHAS, 1))):
        for way, tint in ((-1, EARLIER), (1, LATER)):
            step = body.pose.step + way * rank * apart
            if 0 <= step < count or (clip.loop and rank * apart < count):
                between = range(*sorted((step, body.pose.step)))
                away_s = way * sum(clip.frames[at % count].duration_ms for at in between) / 1000
                x_m = body.x_m + travelled_m(body, time_s + away_s) - ground_m
                ghost = structs.replace(body, pose=Pose(clip, step % count), x_m=x_m)
                brush.put(ghost, tint=tint if clip.mask else WHITE, alpha=alpha)
