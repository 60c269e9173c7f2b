"""Draws the arena's corpses. Each is painted once into cached tiles, and only tiles are drawn.

So a frame costs the same for ten corpses as for ten thousand. A new one is a sprite for a moment,
while it pales into the fog and settles on those under it; then it is stamped and forgotten.
"""

import math
from collections import Counter, deque
from itertools import product
from typing import Final, NamedTuple

import pygame
from msgspec import structs

from prince.render.canvas import WIDTH_PX, Colour, Picture, Point, Slice
from prince.sim.arena import corpses
from prince.sim.context import TickContext
from prince.sim.world import Walker
from prince.view import palette
from prince.view.actors.drained_poses import clip_of
from prince.view.actors.interpolation import slide_m, slope_deg
from prince.view.brush import Brush, Placed
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.easing import ease, mix_colour

TILE_PX: Final = (480, 120)
SETTLING_S: Final = 0.9
MOST_SETTLING: Final = 24
HEAP_M: Final = 0.3  # the height that a heap nears
HEAP_OF: Final = 14  # corpses in one place make it two thirds as high
PLACE_M: Final = 0.8
TILTS_DEG: Final = (0, 8, -8, 4, -4)
SHADES: Final[tuple[Colour, ...]] = ((40, 64, 78), (52, 80, 95), (33, 54, 67), (46, 72, 86))
DARK_SHADES: Final[tuple[Colour, ...]] = ((24, 27, 30), (36, 40, 43), (18, 21, 24), (30, 34, 37))
ON_FLOOR_M: Final = 0.05


class Fallen(NamedTuple):
    """A corpse as it fell, and how it will lie in its heap."""

    placed: Placed
    since_s: float
    lift_m: float
    tilt_deg: int
    shade: Colour


class Heaps:
    """Follows ``world.corpses``, which only grows."""

    def __init__(self, art: ClipLibrary, view_width_m: float) -> None:
        self._art = art
        self._px_per_m = WIDTH_PX / view_width_m
        self._read_bytes = 0
        self._depths: Counter[tuple[int, int]] = Counter()
        self._settling: deque[Fallen] = deque()
        self._stamps: dict[tuple[str, bool, int, Colour], tuple[pygame.Surface, Point]] = {}
        self._tiles: dict[tuple[int, int], pygame.Surface] = {}
        self._pictures: dict[tuple[int, int], Picture] = {}

    def observe(self, ctx: TickContext, time_s: float) -> None:
        """Take in the new corpses, and paint those that have settled into the tiles."""
        packed, settling = ctx.world.corpses, self._settling
        for x_m, y_m, look in corpses.settled(packed[self._read_bytes :]):
            settling.append(self._lay(ctx, x_m, y_m, look, time_s))
        self._read_bytes = len(packed)
        while settling and (
            len(settling) > MOST_SETTLING or time_s - settling[0].since_s >= SETTLING_S
        ):
            self._stamp(settling.popleft())

    def draw(self, brush: Brush) -> None:
        """Draw the tiles in view, and the corpses that are still settling."""
        if not self._read_bytes:
            return
        view, (width, height) = brush.view, TILE_PX
        scale, tile_m = view.px_per_m / self._px_per_m, width / self._px_per_m
        x, y = view.to_screen(0, 0)
        first, last = ((view.x_m + side * view.half_width_m) // tile_m for side in (-1, 1))
        slices: list[Slice] = []
        for key, tile in self._tiles.items():
            column, row = key
            if first <= column <= last:
                picture = self._pictures.get(key) or self._pictures.setdefault(key, _cropped(tile))
                left, top = x + column * width * scale, y + row * height * scale
                slices.append((picture, 0, width, left, top))
        brush.canvas.columns(slices, scale)
        for placed, since_s, lift_m, tilt_deg, shade in self._settling:
            share = ease(0, SETTLING_S, brush.time_s - since_s)
            angle_deg = placed.angle_deg + 4 * round(tilt_deg * share / 4)
            lying = structs.replace(placed, y_m=placed.y_m + lift_m * share, angle_deg=angle_deg)
            brush.silhouette(lying, mix_colour(palette.INK, shade, share))

    def _lay(
        self, ctx: TickContext, x_m: float, y_m: float, look: corpses.CorpseLook, at_s: float
    ) -> Fallen:
        place = round(x_m / PLACE_M), round(y_m)
        under = self._depths[place]
        self._depths[place] += 1
        # A full heap is filled in at every height, or it would grow hollow.
        height = 1 - math.exp(-under / HEAP_OF) if under < 3 * HEAP_OF else under * 0.618 % 1
        floor = ctx.terrain.landing(x_m, y_m + ON_FLOOR_M, x_m, y_m - ON_FLOOR_M)
        slope = 0.0
        if floor is not None:
            body = Walker(floor=floor, x=x_m, y=y_m)
            slope = slope_deg(body, ctx.world, ctx.rules)
            across_m, up_m = slide_m(body, ctx)
            x_m, y_m = x_m + across_m, y_m + up_m
        pose = Pose(clip_of(self._art, look.sort, "downed", look.build))
        placed = Placed(pose, x_m, y_m, look.facing, angle_deg=4 * round(slope / 4))
        tilt_deg = TILTS_DEG[under % len(TILTS_DEG)] if under > 2 else 0
        shade = (DARK_SHADES if ctx.level.dark else SHADES)[(under + place[0]) % len(SHADES)]
        return Fallen(placed, at_s, HEAP_M * height, tilt_deg, shade)

    def _stamp(self, fallen: Fallen) -> None:
        placed, (width, height) = fallen.placed, TILE_PX
        angle_deg = round(placed.angle_deg) + fallen.tilt_deg
        key = placed.pose.clip.name, placed.flipped, angle_deg, fallen.shade
        if key not in self._stamps:
            self._stamps[key] = self._cut(placed, angle_deg, fallen.shade)
        stamp, (right_px, down_px) = self._stamps[key]
        x = placed.x_m * self._px_per_m + right_px
        y = -(placed.y_m + fallen.lift_m) * self._px_per_m + down_px
        box = stamp.get_rect(center=(round(x), round(y)))
        columns = range(box.left // width, box.right // width + 1)
        for tile in product(columns, range(box.top // height, box.bottom // height + 1)):
            if tile not in self._tiles:
                self._tiles[tile] = pygame.Surface(TILE_PX, pygame.SRCALPHA)
            self._tiles[tile].blit(stamp, box.move(-tile[0] * width, -tile[1] * height))
            self._pictures.pop(tile, None)

    def _cut(self, placed: Placed, angle_deg: int, shade: Colour) -> tuple[pygame.Surface, Point]:
        """A corpse at the tiles' scale, and how far its middle is from its pivot."""
        picture, clip = self._art.sheets.picture(placed.pose), placed.pose.clip
        scale = self._px_per_m / clip.pixels_per_metre
        stamp = pygame.Surface(picture.size, pygame.SRCALPHA)
        stamp.blit(pygame.transform.flip(picture.pixels(), placed.flipped, False))
        stamp = pygame.transform.smoothscale_by(stamp, max(scale, 1 / min(picture.size)))
        if clip.mask:
            stamp.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        middle = (pygame.Vector2(picture.size) / 2 - picture.pivot) * scale
        middle.x *= -1 if placed.flipped else 1
        middle.rotate_ip(-angle_deg)
        if angle_deg:
            stamp = pygame.transform.rotozoom(stamp, angle_deg, 1)
        return stamp, (middle.x, middle.y)


def _cropped(tile: pygame.Surface) -> Picture:
    """The rows of a tile that hold any corpse, which are often few."""
    used = tile.get_bounding_rect()
    rows = tile.subsurface(0, used.top, tile.width, max(1, used.h))
    return Picture(rows.size, (0, -used.top), rows.copy)
