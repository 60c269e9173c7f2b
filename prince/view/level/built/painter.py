"""Paints one tile of a built place, from back to front: wall, decor, fog, floors and masonry.

It is painted as the torch will show it. The light map darkens it afterwards.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise, starmap
from math import ceil, floor
from typing import Final

import numpy as np
import pygame
from pygame import Surface

from prince.content.levels.level import Prop, Room
from prince.render.canvas import WHITE, Colour
from prince.view import palette
from prince.view.actors.stair_poses import RISER_M
from prince.view.clips.airs import PLAIN_WALL, bays_clip, light_clip, wall_clip
from prince.view.easing import clamp, ease
from prince.view.level.built.kit import Kit, KitPiece, KitRequest
from prince.view.level.built.plan import BuiltPlan, StraightRun, WorldBox
from prince.view.level.built.tile import Tile
from prince.view.level.night import tint_of

RUN_REACH_M: Final = 1.6  # how far from its line a run paints
LIGHT_REACH_M: Final = 6.0  # how far past its room the light of a bay may fall
LEAST_BAY_SCALE: Final = 0.5
MOST_BAY_SCALE: Final = 1.8
BRACKET_EVERY_M: Final = 2.2
BRACKET_INSET_M: Final = 0.55
MOST_STEPS: Final = 400
STEP_INK: Final[Colour] = (26, 28, 32)
TREAD: Final[Colour] = (205, 205, 205)
TREAD_M: Final = 0.025
WAIST_M: Final = 0.36  # the thickness of a flight under its line
WALL_M: Final = 0.1  # half the thickness of a wall that is only a line
JOIN_STEPS: Final = 25
PIER_M: Final = 0.6
PIER: Final[Colour] = (92, 112, 130)
QUOIN: Final[Colour] = (58, 70, 84)
COURSE_M: Final = 0.42
SHORT_QUOIN_M: Final = 0.12  # a short one ends this much sooner on each side
ARCH_SHARE: Final = 0.45  # of a gap's height
ARCH_STEPS: Final = 33
GLASS: Final[Colour] = (190, 230, 240)


class TilePainter:
    """Paints tiles. ``props`` are the still scenery. Those whose clips are added are lights."""

    def __init__(self, plan: BuiltPlan, kit: Kit, props: list[Prop]) -> None:
        self._plan, self._kit = plan, kit
        self._props: list[tuple[Prop, WorldBox]] = []
        self._lights: list[tuple[Prop, WorldBox]] = []
        for prop in props:
            is_light = kit.art.clip(prop.clip).blend == "add"
            (self._lights if is_light else self._props).append((prop, _reach_of(prop, kit)))

    def is_blank(self, bounds: WorldBox) -> bool:
        """Whether a box of the open air has nothing in it."""
        plan, near = self._plan, bounds.grown(RUN_REACH_M)
        boxes = (
            *plan.mass_bounds,
            *plan.bedrock,
            *plan.arches,
            *plan.jambs,
            *(reach for _, reach in self._props),
        )
        return not (any(map(bounds.meets, boxes)) or any(map(near.meets, plan.run_bounds)))

    def paint(self, tile: Tile, fog: Surface) -> None:
        """Paint a tile that is ink where it is closed in, and clear where it is under the sky."""
        plan, near = self._plan, tile.bounds.grown(RUN_REACH_M)
        runs = [run for run, box in zip(plan.runs, plan.run_bounds, strict=True) if box.meets(near)]
        for bounds in filter(tile.bounds.meets, plan.bedrock):
            tile.surface.fill(palette.INK, tile.rect(bounds))
        self._put_props(tile, outdoors=True)
        walls = [backdrop for backdrop in plan.backdrops if backdrop.bounds.meets(tile.bounds)]
        for bounds, room in walls:
            with tile.only(bounds):
                self._back_wall(tile, room)
        joins = [join for join in plan.joins if join.bounds.meets(tile.bounds)]
        for band, room in joins:
            self._join(tile, band, room)
        self._put_props(tile, outdoors=False)
        for arch in filter(tile.bounds.meets, plan.arches):
            self._arch(tile, arch)
        for jamb in filter(tile.bounds.meets, plan.jambs):
            self._jamb(tile, jamb)
        for run in runs:
            if run.kind == "gallery":
                self._supports(tile, run)
        self._fog(tile, fog, [bounds for bounds, _ in (*walls, *joins)])
        for run in runs:
            if run.kind in ("floor", "gallery"):
                self._lay(tile, run, "lane")
        self._masonry(tile, runs)
        for run in runs:
            self._front(tile, run)

    def paint_light(self, tile: Tile) -> None:
        """Add the light of bays and of props to a tile of the light map."""
        lights = []
        for room in self._plan.indoors:
            if self._kit.art.has(name := light_clip(room)):
                lights += self._bays(tile, room, name, WHITE)
        for prop, reach in self._lights:
            if reach.meets(tile.bounds):
                piece = self._kit.piece(_request_for(prop, self._kit, tile.px_per_m))
                lights.append((piece, complex(prop.x, prop.y)))
        for piece, at in lights:
            tile.put(KitPiece(piece.surface.premul_alpha(), piece.pivot), at, pygame.BLEND_RGB_ADD)

    def requests(self, bounds: WorldBox, px_per_m: float) -> Iterator[KitRequest]:
        """The walls, bays and props that the tiles in a box are painted with."""
        walls = *self._plan.backdrops, *self._plan.joins
        for room in (room for box, room in walls if box.meets(bounds)):
            yield self._wall(room, px_per_m)
            if self._kit.art.has(name := bays_clip(room)):
                yield self._bay(room, name, px_per_m, self._stone(room))[0]
        for prop, reach in self._props:
            if reach.meets(bounds):
                yield _request_for(prop, self._kit, px_per_m)

    def _stone(self, room: Room) -> Colour:
        return self._plan.airs[room.name].stone

    def _wall(self, room: Room, px_per_m: float) -> KitRequest:
        return KitRequest(wall_clip(room, self._kit.art.clips), px_per_m, self._stone(room))

    def _back_wall(self, tile: Tile, room: Room) -> None:
        wall, stone = self._kit.piece(self._wall(room, tile.px_per_m)), self._stone(room)
        tile.cover(wall, complex(room.left, self._plan.nave_of(room).bottom))
        for bay, at in self._bays(tile, room, bays_clip(room), stone):
            tile.put(bay, at)

    def _join(self, tile: Tile, band: WorldBox, room: Room) -> None:
        """Fade a room's wall out over its neighbour's, so that a passage shows no seam."""
        wall = Surface(tile.surface.size, 0, 32)
        self._back_wall(Tile(wall, tile.bounds.left, tile.bounds.top, tile.px_per_m), room)
        edges_m = np.linspace(band.left, band.right, JOIN_STEPS)
        for step, (left_m, right_m) in enumerate(pairwise(edges_m), 1):
            strip = tile.rect(band._replace(left=left_m, right=right_m))
            wall.set_alpha(round(255 * ease(0, JOIN_STEPS, step)))
            tile.surface.blit(wall, strip, strip)

    def _put_props(self, tile: Tile, *, outdoors: bool) -> None:
        for prop, reach in self._props:
            at = complex(prop.x, prop.y)
            if reach.meets(tile.bounds) and self._plan.air_near(at).outdoors == outdoors:
                tile.put(self._kit.piece(_request_for(prop, self._kit, tile.px_per_m)), at)

    def _arch(self, tile: Tile, gap: WorldBox) -> None:
        """Piers and an arch, which stand behind the road and carry a mass that spans it."""
        left, bottom, right, top = gap
        radius_m, rise_m = (right - left) / 2 - PIER_M, ARCH_SHARE * (top - bottom)
        turns = np.linspace(0, np.pi, ARCH_STEPS)
        curve = (
            (left + right) / 2
            + radius_m * np.cos(turns)
            + 1j * (top - rise_m * (1 - np.sin(turns)))
        )
        piers = (
            (left + PIER_M, bottom),
            (left, bottom),
            (left, top),
            (right, top),
            (right, bottom),
            (right - PIER_M, bottom),
        )
        with self._stonework(tile, KitRequest(PLAIN_WALL, tile.px_per_m, PIER)) as stencil:
            stencil.polygon([*curve, *starmap(complex, piers)], WHITE)

    def _jamb(self, tile: Tile, jamb: WorldBox) -> None:
        """Long and short corner stones, in courses."""
        low_m, high_m = max(jamb.bottom, tile.bounds.bottom), min(jamb.top, tile.bounds.top)
        with self._stonework(tile, KitRequest(PLAIN_WALL, tile.px_per_m, QUOIN)) as stencil:
            for course in range(floor(low_m / COURSE_M), ceil(high_m / COURSE_M)):
                bottom_m, top_m = course * COURSE_M, min((course + 1) * COURSE_M, jamb.top)
                stone = jamb.grown(-SHORT_QUOIN_M * (course % 2))._replace(
                    bottom=bottom_m, top=top_m
                )
                stencil.surface.fill(WHITE, stencil.rect(stone))

    @contextmanager
    def _stonework(self, tile: Tile, stone: KitRequest) -> Iterator[Tile]:
        """Give a clear stencil, and then paint the tile with stone wherever that is white."""
        blank = Surface(tile.surface.size, pygame.SRCALPHA, 32)
        yield (stencil := Tile(blank, tile.bounds.left, tile.bounds.top, tile.px_per_m))
        stencil.cover(self._kit.piece(stone), 0j, pygame.BLEND_RGB_MULT)
        tile.surface.blit(blank)

    def _bays(
        self, tile: Tile, room: Room, name: str, tint: Colour
    ) -> list[tuple[KitPiece, complex]]:
        """A clip at the corner of each bay near a tile."""
        near = tile.bounds.grown(LIGHT_REACH_M)
        if not (self._kit.art.has(bays_clip(room)) and WorldBox.of(room).meets(near)):
            return []
        request, count = self._bay(room, name, tile.px_per_m, tint)
        left_m, ground_m, right_m, _ = self._plan.nave_of(room)
        piece, bay_m = self._kit.piece(request), (right_m - left_m) / count
        first, last = (int((x_m - left_m) // bay_m) for x_m in (near.left, near.right))
        indexes = range(max(0, first), min(count, last + 1))
        return [(piece, complex(left_m + index * bay_m, ground_m)) for index in indexes]

    def _bay(self, room: Room, name: str, px_per_m: float, tint: Colour) -> tuple[KitRequest, int]:
        """One of a room's bays, and their number. Whole bays are stretched to fill the room."""
        clip = self._kit.art.clip(bays_clip(room))
        left_m, ground_m, right_m, ceiling_m = self._plan.nave_of(room)
        wide_m, tall_m = (side / clip.pixels_per_metre for side in clip.frames[0].size)
        scale = clamp((ceiling_m - ground_m) / tall_m, LEAST_BAY_SCALE, MOST_BAY_SCALE)
        count = max(1, round((right_m - left_m) / (wide_m * scale)))
        bay_m = (right_m - left_m) / count
        px_per_m = (bay_m * px_per_m + 0.5) / wide_m  # rounded up, to leave no gap
        return KitRequest(name, px_per_m, tint, stretch=scale * wide_m / bay_m), count

    def _fog(self, tile: Tile, fog: Surface, walls: list[WorldBox]) -> None:
        """Fog lies only on back walls. Two may overlap, so it is masked, and then laid once."""
        rects = [tile.rect(bounds) for bounds in walls]
        if tile.surface.get_rect() in rects:
            tile.surface.blit(fog)
            return
        masked = Surface(fog.size, pygame.SRCALPHA, 32)
        masked.blits([(fog, rect, rect, pygame.BLEND_RGBA_MAX) for rect in rects], False)
        tile.surface.blit(masked)

    def _trim(self, tile: Tile, run: StraightRun, part: str) -> KitPiece:
        """A piece of the kit, in the stuff and colour of the room that a run is in."""
        air = self._plan.air_near((run.start + run.end) / 2 + 0.5j)
        name = f"built_{part.format(air.galleries)}"
        return self._kit.piece(KitRequest(name, tile.px_per_m, air.stone))

    def _lay(self, tile: Tile, run: StraightRun, part: str) -> None:
        """Lay a trim along a run. A floor's colour blends into the next room's, in steps."""
        if run.kind != "floor":
            tile.lay(self._trim(tile, run, part), run.start, run.end)
            return
        for start, end, stone in self._plan.stones_along(run):
            if WorldBox.around(start, end).grown(RUN_REACH_M).meets(tile.bounds):
                request = KitRequest(f"built_{part}", tile.px_per_m, stone)
                tile.lay(self._kit.piece(request), start, end)

    def _supports(self, tile: Tile, run: StraightRun) -> None:
        """A gallery's brackets and rail, which stand back in the fog."""
        tile.lay(self._trim(tile, run, "{}_rail"), run.start, run.end)
        bracket, length_m = self._trim(tile, run, "{}_bracket"), abs(run.end - run.start)
        inset = min(0.5, BRACKET_INSET_M / length_m)
        count = min(1 + round(length_m / BRACKET_EVERY_M), MOST_STEPS) if inset < 0.3 else 1
        for share in np.linspace(inset, 1 - inset, count) if count > 1 else (0.5,):
            tile.put(bracket, run.start + (run.end - run.start) * share)

    def _masonry(self, tile: Tile, runs: list[StraightRun]) -> None:
        """Fill the masses with stone, less a notch over each tread of any stairs on them."""
        plan = self._plan
        pairs = zip(plan.masses, plan.mass_bounds, strict=True)
        if not (masses := [mass for mass, box in pairs if box.meets(tile.bounds.grown(0.02))]):
            return
        with self._stonework(tile, KitRequest("built_mass", tile.px_per_m)) as stencil:
            for mass in masses:
                stencil.polygon(mass, WHITE)
            for _, middle, ahead in (step for run in runs for step in _steps(run, tile)):
                notch = middle + 0.03j, ahead + 0.03j, complex(ahead.real, middle.imag), middle
                pygame.draw.polygon(stencil.surface, (0, 0, 0, 0), [tile.pixel(z) for z in notch])

    def _front(self, tile: Tile, run: StraightRun) -> None:
        kind, start, end = run
        if kind in ("wall", "glass"):
            side = 1j * (end - start) / abs(end - start) * WALL_M * (1 if kind == "wall" else 0.2)
            corners = start + side, end + side, end - side, start - side
            tile.polygon(corners, palette.INK if kind == "wall" else GLASS)
        elif kind == "stairs":
            _stairs(tile, run)
        else:
            self._lay(tile, run, "{}_deck" if kind == "gallery" else kind)


def _reach_of(prop: Prop, kit: Kit) -> WorldBox:
    """A box that holds a prop."""
    clip = kit.art.clip(prop.clip)
    frame, m_per_px = clip.frames[0], prop.scale / clip.pixels_per_metre
    aside_m = kit.art.reach_m(prop.clip) * prop.scale
    above_m, below_m = frame.pivot[1] * m_per_px, (frame.size[1] - frame.pivot[1]) * m_per_px
    return WorldBox(prop.x - aside_m, prop.y - below_m, prop.x + aside_m, prop.y + above_m)


def _request_for(prop: Prop, kit: Kit, px_per_m: float) -> KitRequest:
    """A prop's picture. A mask with no tint is ink, unless it is a light."""
    clip = kit.art.clip(prop.clip)
    tint = tint_of(prop, palette.INK if clip.mask and clip.blend != "add" else WHITE)
    return KitRequest(prop.clip, px_per_m * prop.scale, tint, prop.alpha, prop.flip)


def _steps(run: StraightRun, tile: Tile) -> Iterator[tuple[complex, complex, complex]]:
    """For each step near a tile, a flight's line at its foot, mid-tread and next riser."""
    if run.kind != "stairs":
        return
    low, high = sorted((run.start, run.end), key=lambda end: end.imag)
    count = min(max(1, round((high - low).imag / RISER_M)), MOST_STEPS)
    step, near = (high - low) / count, tile.bounds.grown(1.0)
    for index in range(count + 1):
        middle = low + step * index
        back, ahead = middle - step / 2 * (index > 0), middle + step / 2 * (index < count)
        if WorldBox.around(back, ahead).meets(near):
            yield back, middle, ahead


def _stairs(tile: Tile, run: StraightRun) -> None:
    foot_m = min(run.start.imag, run.end.imag)
    for back, middle, ahead in _steps(run, tile):
        left, right = complex(back.real, middle.imag), complex(ahead.real, middle.imag)
        under = [complex(z.real, max(z.imag - WAIST_M, foot_m)) for z in (ahead, back)]
        tile.polygon((left, right, *under), STEP_INK)
        tile.polygon((left, right, right - 1j * TREAD_M, left - 1j * TREAD_M), TREAD)
