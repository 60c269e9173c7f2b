"""One frame's sprites of all things, sorted by depth so that each depth is drawn as one batch."""

import cmath
import math
from collections.abc import Callable, Hashable
from enum import IntEnum
from functools import partial
from typing import Final, TypeVarTuple

from pygame import SRCALPHA, Surface

from prince.content.levels.level import Spot
from prince.render import shapes
from prince.render.canvas import ADD, WHITE, Blend, Box, Colour, Picture, Point, Sprite
from prince.sim.context import TickContext
from prince.view.brush import BLENDS, Brush, Placed
from prince.view.clips.player import Pose
from prince.view.things.motion import ThingMotion
from prince.view.viewport import Viewport

TILE_M: Final = 0.5
JOINED: Final = 4  # in a long line, this many tiles are drawn as one picture
SHORTEST_M: Final = 0.02
MOONLIT: Final[Colour] = (165, 182, 204)  # multiplies what no light map darkens
OWN_LIGHT: Final[Colour] = (62, 62, 66)

Inputs = TypeVarTuple("Inputs")
ByDepth = tuple[list[Sprite], ...]
Part = list[tuple[int, list[Sprite]]]  # only the depths that have sprites


class Depth(IntEnum):
    """Where in the drawing order a sprite goes, from the back."""

    HOUSES = 0  # behind the fog and the scenery that the torch lights
    WALL = 1  # behind the back lane
    ROAD = 2  # between the back lane and the figures on the road
    WORKS = 3  # after the light map: what is thin or high, and nobody stands in front of
    MARKS = 4  # over those, in their own colours
    FRONT = 5  # in front of the prince


DEPTHS: Final = tuple(Depth)


class Sketch:
    """What the drawing functions read, and the sprites that they add."""

    def __init__(
        self, brush: Brush, ctx: TickContext, motion: ThingMotion, last: "Sketch | None" = None
    ) -> None:
        self.brush, self.ctx, self.motion = brush, ctx, motion
        self.level, self.world, self.tuning = ctx.level, ctx.world, ctx.tuning
        self.sprites = _by_depth()
        shade = WHITE if ctx.level.dark else MOONLIT
        self._tints = shade, shade, shade, MOONLIT, WHITE, WHITE  # by depth
        left, bottom, right, top = bounds_of(brush.view)
        # In whole metres, so that they stay the same from one frame to the next.
        self._bounds: Box = math.floor(left), math.floor(bottom), math.ceil(right), math.ceil(top)
        self._setting = self._bounds, ctx.terrain, brush.art.edition
        self._parts: dict[Hashable, Part] = {}
        last = last if last and last._setting == self._setting else None
        self._last_parts: dict[Hashable, Part] = last._parts if last else {}
        self._near: dict[Hashable, list[int]] = last._near if last else {}
        self._animated = False

    def add(self, draw: Callable[["Sketch", *Inputs], None], *inputs: *Inputs) -> None:
        """Call ``draw``, unless the last frame did with the same inputs: then reuse its sprites.

        Besides its inputs, it may read only the level and the terrain.
        """
        key = draw, *inputs
        if (part := self._last_parts.get(key)) is None:
            whole, self.sprites, self._animated = self.sprites, _by_depth(), False
            draw(self, *inputs)
            part, self.sprites = [one for one in enumerate(self.sprites) if one[1]], whole
            if not self._animated:
                self._parts[key] = part
        else:
            self._parts[key] = part
        for depth, more in part:
            self.sprites[depth].extend(more)

    def near(self, find: Callable[["Sketch"], list[int]]) -> list[int]:
        """The indices that ``find`` gives. It may read only the level and what this ``sees``."""
        if (found := self._near.get(find)) is None:
            found = self._near[find] = find(self)
        return found

    def sees(self, at: Point, margin_m: float) -> bool:
        """Whether anything within the margin of a place is in view."""
        left, bottom, right, top = self._bounds
        across = left - margin_m <= at[0] <= right + margin_m
        return across and bottom - margin_m <= at[1] <= top + margin_m

    def foot(self, spot: Spot) -> Point:
        """Where a spot is on its floor."""
        return spot.x, self.level.floors[spot.floor].height(spot.x)

    def put(
        self,
        depth: Depth,
        clip: str | Pose,
        at: Point,
        *,
        facing: int = 1,
        scale: float = 1.0,
        stretch: float = 1.0,
        angle_deg: float = 0.0,
        tint: Colour | None = None,
        alpha: float = 1.0,
    ) -> None:
        """Add a pose, or the current pose of a clip. With no tint, it takes its depth's."""
        pose = self.brush.playing(clip) if isinstance(clip, str) else clip
        made = pose.clip
        self._animated |= len(made.frames) > 1
        self.sprites[depth].append(
            (
                self.brush.art.sheets.picture(pose),
                *at,
                scale / made.pixels_per_metre,
                stretch,
                angle_deg,
                (facing < 0) != (made.facing == "left"),
                tint or self._tints[depth],
                alpha,
                BLENDS[made.blend],
            )
        )

    def place(self, depth: Depth, placed: Placed, ink: Colour) -> None:
        """Add a placed pose: a mask in this ink, or art in its own colours."""
        self.sprites[depth].append(self.brush.stamp_of(placed.pose, placed, ink, 1.0))

    def tiles(
        self,
        depth: Depth,
        clip: str,
        start: Point,
        end: Point,
        *,
        facing: int = 1,
        tint: Colour | None = None,
        tile_m: float = TILE_M,
    ) -> None:
        """Fill a line with a tile that points right, stretched a little to fit."""
        way = complex(*end) - complex(*start)
        left, bottom, right, top = self._bounds
        middle = complex(*start) + way / 2
        aside_m = abs(middle.real - (left + right) / 2) - (abs(way.real) + right - left) / 2
        above_m = abs(middle.imag - (bottom + top) / 2) - (abs(way.imag) + top - bottom) / 2
        if abs(way) < SHORTEST_M or max(aside_m, above_m) > 2 * tile_m:
            return
        count = max(1, round(abs(way) / tile_m))
        angle_deg = round(math.degrees(cmath.phase(way * facing)), 1)
        self.put(depth, clip, start, facing=facing, angle_deg=angle_deg, tint=tint)
        sprites, step = self.sprites[depth], way / count
        first = sprites.pop()
        tile, scale, flip, look = first[0], first[3], first[6], first[5:]
        pitch_px = tile_m / scale * (-facing if flip else facing)
        # A long picture that lies aslant would be mostly empty.
        joined = 0 if angle_deg % 90 or count < 2 * JOINED else count - count % JOINED
        for run, indices in (JOINED, range(0, joined, JOINED)), (1, range(joined, count)):
            if not indices:
                continue
            make = partial(_in_a_row, tile, run, pitch_px)
            picture = self.brush.art.sheets.derived((tile, pitch_px), make) if run > 1 else tile
            long = round(run * abs(step) / tile_m + 0.004, 2) / run
            margin_m = (run + 1) * tile_m
            for index in indices:
                x_m, y_m = start[0] + step.real * index, start[1] + step.imag * index
                if self.sees((x_m, y_m), margin_m):
                    sprites.append((picture, x_m, y_m, scale * long, 1 / long, *look))

    def glow(
        self,
        at: Point,
        radius_m: float,
        colour: Colour,
        alpha: float,
        shape: Picture = shapes.SOFT,
        blend: Blend = ADD,
    ) -> None:
        """Add a soft light, or another plain shape, among the marks."""
        scale = 2 * radius_m / shape.size[0]
        self.sprites[Depth.MARKS].append((shape, *at, scale, 1.0, 0.0, False, colour, alpha, blend))

    def draw(self, depth: Depth) -> None:
        """Draw one depth."""
        if self.sprites[depth]:
            self.brush.stamp(self.sprites[depth])

    def draw_own_light(self) -> None:
        """Add each thing's shape to a light map, so that it can be made out in an unlit room."""
        derived = self.brush.art.sheets.derived
        lit = self.sprites[Depth.WALL] + self.sprites[Depth.ROAD]
        shape = {one: derived(one, partial(_shape_of, one)) for one in {s[0] for s in lit}}
        self.brush.stamp([(shape[s[0]], *s[1:7], OWN_LIGHT, s[8], ADD) for s in lit])


def _by_depth() -> ByDepth:
    return tuple([] for _ in DEPTHS)


def bounds_of(view: Viewport) -> tuple[float, float, float, float]:
    """The left, bottom, right and top of what a viewport shows, in metres."""
    left, top, width, height = view.box
    return *view.to_world(left, top + height), *view.to_world(left + width, top)


def turned(origin: Point, offset: complex, angle_deg: float) -> Point:
    """A point of a body that has been rotated anticlockwise about its origin."""
    offset *= cmath.rect(1, math.radians(angle_deg))
    return origin[0] + offset.real, origin[1] + offset.imag


def _in_a_row(tile: Picture, count: int, pitch_px: float) -> Picture:
    """Copies of a tile, each this far to the right of the last. The pivot is the first one's."""
    lefts = [round(index * pitch_px) for index in range(count)]
    least, (width, height) = min(lefts), tile.size
    size = max(lefts) - least + width, height

    def pixels() -> Surface:
        row, one = Surface(size, SRCALPHA, 32), tile.pixels()
        row.blits([(one, (left - least, 0)) for left in lefts], False)
        return row

    pivot = tile.pivot[0] - least, tile.pivot[1]
    return Picture(size, pivot, pixels, tile.crisp, white=tile.white)


def _shape_of(picture: Picture) -> Picture:
    def pixels() -> Surface:
        return shapes.white(shapes.coverage_of(picture.pixels()))

    return Picture(picture.size, picture.pivot, pixels, white=True)
