"""Draws a built level from cached tiles: its stone, and the light that it has of its own.

Nothing in a tile ever moves, so a frame is a few opaque blits however much decor a room has.
A tile is painted only when a canvas's cache asks for its pixels.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, product
from math import floor, sin
from typing import Final
from weakref import proxy

import pygame
from msgspec import structs
from pygame import Rect, Surface

from prince.content.levels.level import Layer, Level, Prop
from prince.render.cache import MEGABYTE, Cache
from prince.render.canvas import ADD, OVER, WHITE, Picture, Sprite
from prince.view import palette
from prince.view.brush import Brush, Placed
from prince.view.clips.airs import GRATE
from prince.view.clips.library import ClipLibrary
from prince.view.level.built.gloom import CELL_M, Gloom, gloom_of
from prince.view.level.built.kit import Kit
from prince.view.level.built.painter import TilePainter
from prince.view.level.built.plan import BuiltPlan, WorldBox
from prince.view.level.built.tile import Tile
from prince.view.level.night import tint_of
from prince.view.viewport import Viewport

STONE_PX_PER_M: Final = 110
LIGHT_PX_PER_M: Final = 30
TILE_CELLS: Final = 16
TILE_M: Final = TILE_CELLS * CELL_M
OVERLAP_PX: Final = 4  # of stone, or rounding would leave a gap between two tiles
ROUNDING_M: Final = 0.1  # beyond the view, or a coarse light map could have a bare edge
GLOOM_TILES: Final = 3  # the fields are worked out for this many tiles a side at once
GLOOM_M: Final = GLOOM_TILES * TILE_M
GLOOM_BYTES: Final = 4 * MEGABYTE
MOST_PREPARED: Final = 200  # fields, counted once for each room that they touch
LIGHT_BYTES: Final = 5 * MEGABYTE
MOST_PICTURES: Final = 4096
MOST_BATCHES: Final = 32
SWAY_M: Final = 1.5  # to each side, for a light that drifts
GRATE_HEIGHT_M: Final = 2.4

Square = tuple[int, int]  # a column, and a row that counts down from height 0


class BuiltPlace:
    """A built level's tiles. ``moving`` is what is left of its layers, to be drawn over them."""

    def __init__(self, level: Level, art: ClipLibrary, layers: list[Layer]) -> None:
        self.plan = BuiltPlan(level, art)

        def is_still(prop: Prop) -> bool:
            return prop.kind == "prop" and art.still(prop.clip) is not None

        still = [prop for layer in layers for prop in layer.props if is_still(prop)]
        self._swaying = [p for p in still if p.drift_mps and art.clip(p.clip).blend == "add"]
        still = [prop for prop in still if prop not in self._swaying]
        for grate in level.grates:
            y_m = level.floors[grate.floor].height(grate.x) + GRATE_HEIGHT_M
            still += [Prop("prop", clip, grate.x, y_m, tint=tint) for clip, tint in GRATE.items()]
        self._kit = Kit(art)
        self._painter = TilePainter(self.plan, self._kit, still)
        self.moving = [
            structs.replace(layer, props=props)
            for layer in layers
            if (props := tuple(prop for prop in layer.props if not is_still(prop)))
        ]
        self.has_hiding_air = any(air.hides for air in self.plan.airs.values())
        self._glooms = Cache[Gloom](GLOOM_BYTES)
        self._lit = Cache[Surface](LIGHT_BYTES)
        self._stones: dict[Square, Picture | None] = {}
        self._light: dict[Square, Picture] = {}
        self._batches: dict[tuple[float, range, range], list[Sprite]] = {}

    def prepare(self) -> Iterator[None]:
        """Work out the light and fog of each room in turn, as far as their cache holds."""
        left = MOST_PREPARED
        for room in self.plan.level.rooms:
            self.plan.nave_of(room)
            rows, columns = _squares(WorldBox.of(room).grown(TILE_M), GLOOM_M)
            left -= len([self._gloom(square) for square in islice(product(columns, rows), left)])
            yield

    def shows_sky(self, view: Viewport) -> bool:
        """Whether any of the open air may be in view."""
        return any(map(_seen(view).meets, self.plan.skies))

    def hides(self, x_m: float, y_m: float) -> bool:
        """Whether the air over a place on a floor hides whoever stands there unlit."""
        return self.has_hiding_air and self.plan.air_near(complex(x_m, y_m + CELL_M)).hides

    def brightness(self, x_m: float, y_m: float) -> float:
        """How much light the place has of its own at a point, from 0 to 1."""
        (column, across_m), (row, down_m) = divmod(x_m, GLOOM_M), divmod(-y_m, GLOOM_M)
        light = self._gloom((int(column), int(row))).light
        return light.get_at((round(across_m / CELL_M), round(down_m / CELL_M))).g / 255

    def draw(self, brush: Brush) -> None:
        """Cover the viewport, except where it shows the sky."""
        brush.tile(self._batch(brush.view, self._stone_picture, TILE_M, STONE_PX_PER_M))

    def draw_light(self, brush: Brush) -> None:
        """Add the place's own light to a light map.

        Added tiles can neither overlap nor leave a gap, so they are laid on a layer of their own.
        """
        with brush.canvas.layer(brush.view.box, blend=ADD):
            brush.tile(self._batch(brush.view, self._light_picture, GLOOM_M, LIGHT_PX_PER_M))
        for prop in self._swaying:
            if brush.view.sees(prop.x, SWAY_M + brush.art.reach_m(prop.clip) * prop.scale):
                x_m = prop.x + SWAY_M * sin(brush.time_s * prop.drift_mps / SWAY_M + prop.x)
                placed = Placed(
                    brush.playing(prop.clip), x_m, prop.y, 1 - 2 * prop.flip, prop.scale
                )
                brush.put(placed, tint=tint_of(prop), alpha=prop.alpha)

    def _batch(
        self, view: Viewport, tile: Callable[[Square], Picture | None], side_m: float, px_per_m: int
    ) -> list[Sprite]:
        """The tiles in view. A later one covers the overlap of an earlier one."""
        rows, columns = _squares(_seen(view).grown(ROUNDING_M), side_m)
        if (key := (side_m, rows, columns)) not in self._batches:
            if len(self._batches) >= MOST_BATCHES:
                self._batches.clear()
            self._batches[key] = [
                _sprite((column, row), picture, side_m, px_per_m)
                for row in rows
                for column in columns
                if (picture := tile((column, row)))
            ]
        return self._batches[key]

    def _stone_picture(self, square: Square) -> Picture | None:
        if square not in self._stones:
            if len(self._stones) > MOST_PICTURES:
                self._stones.clear()
            bounds = _bounds(square, TILE_M).grown(CELL_M)
            open_air = any(map(bounds.meets, self.plan.skies))
            side = round(TILE_M * STONE_PX_PER_M) + OVERLAP_PX
            paint = partial(BuiltPlace._paint_stone, proxy(self), square, side, open_air)
            blank = open_air and self._painter.is_blank(bounds)
            prepare = partial(BuiltPlace._prepare_stone, proxy(self), bounds)
            self._stones[square] = None if blank else _picture(side, paint, prepare)
        return self._stones[square]

    def _light_picture(self, square: Square) -> Picture:
        if square not in self._light:
            if len(self._light) > MOST_PICTURES:
                self._light.clear()
            side = round((GLOOM_M + CELL_M) * LIGHT_PX_PER_M)
            paint = partial(BuiltPlace._paint_light, proxy(self), square, side)
            self._light[square] = _picture(side, paint)
        return self._light[square]

    def _prepare_stone(self, bounds: WorldBox) -> Iterator[int]:
        with suppress(ReferenceError):  # as in ``_picture``
            yield from self._kit.prepare(self._painter.requests(bounds, STONE_PX_PER_M))

    def _paint_stone(self, square: Square, side: int, open_air: bool) -> Surface:
        surface = Surface((side, side), pygame.SRCALPHA if open_air else 0, 32)
        surface.fill((*palette.INK, 0) if open_air else palette.INK)
        (column, across), (row, down) = (divmod(index, GLOOM_TILES) for index in square)
        cells = Rect(across * TILE_CELLS, down * TILE_CELLS, TILE_CELLS + 2, TILE_CELLS + 2)
        fog = self._gloom((column, row)).fog.subsurface(cells)
        fog_px = round((TILE_M + CELL_M) * STONE_PX_PER_M)
        bounds = _bounds(square, TILE_M)
        tile = Tile(surface, bounds.left, bounds.top, STONE_PX_PER_M)
        self._painter.paint(tile, pygame.transform.smoothscale(fog, (fog_px, fog_px)))
        return surface

    def _paint_light(self, square: Square, side: int) -> Surface:
        if kept := self._lit.get(square):
            return kept
        gloom = self._gloom(square)
        surface, reach = (
            pygame.transform.smoothscale(field, (side, side))
            for field in (gloom.light, gloom.reach)
        )
        bounds = _bounds(square, GLOOM_M)
        self._painter.paint_light(Tile(surface, bounds.left, bounds.top, LIGHT_PX_PER_M))
        surface.blit(reach, special_flags=pygame.BLEND_RGB_MULT)
        return self._lit.keep(square, surface, surface.size)

    def _gloom(self, square: Square) -> Gloom:
        if found := self._glooms.get(square):
            return found
        bounds, cells = _bounds(square, GLOOM_M), GLOOM_TILES * TILE_CELLS + 1
        gloom = gloom_of(self.plan, bounds.left, bounds.top, cells)
        return self._glooms.keep(square, gloom, (3 * cells, cells))


def _picture(
    side: int, paint: Callable[[], Surface], prepare: Callable[[], Iterable[int]] = tuple
) -> Picture:
    """A tile's picture. A canvas may ask for its pixels after the place has gone."""

    def pixels() -> Surface:
        try:
            return paint()
        except ReferenceError:
            return Surface((side, side), 0, 32)

    return Picture((side, side), (0, 0), pixels, prepare=prepare)


def _sprite(square: Square, tile: Picture, side_m: float, px_per_m: int) -> Sprite:
    x_m, y_m = square[0] * side_m, -square[1] * side_m
    return tile, x_m, y_m, 1 / px_per_m, 1.0, 0.0, False, WHITE, 1.0, OVER


def _seen(view: Viewport) -> WorldBox:
    x, y, width, height = view.box
    (left, top), (right, bottom) = view.to_world(x, y), view.to_world(x + width, y + height)
    return WorldBox(left, bottom, right, top)


def _squares(box: WorldBox, side_m: float) -> tuple[range, range]:
    """The rows and columns of the squares that a box touches."""
    rows = range(floor(-box.top / side_m), floor(-box.bottom / side_m) + 1)
    return rows, range(floor(box.left / side_m), floor(box.right / side_m) + 1)


def _bounds(square: Square, side_m: float) -> WorldBox:
    column, row = square
    return WorldBox(column * side_m, -(row + 1) * side_m, (column + 1) * side_m, -row * side_m)
