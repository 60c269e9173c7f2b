"""The CPU canvas's draw commands, queued until the frame is complete and then painted.

Deferring them allows occlusion culling: half the sky lies behind houses and ground. It also keeps
megabytes of pixels from pushing the view's own code out of the processor's cache between one call
and the next.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

import pygame
from pygame import Rect, Surface

from prince.render.canvas import (
    ADD,
    BLACK,
    GAIN,
    MULTIPLY,
    OVER,
    WHITE,
    Blend,
    Colour,
    Look,
    dimmed,
)
from prince.render.cpu.alpha_mask import Mask
from prince.render.cpu.background_cache import BackgroundCache, Commands
from prince.render.cpu.gain import paint_gains
from prince.render.cpu.occlusion import uncovered
from prince.render.cpu.patchwork import Patchwork, Showing
from prince.render.cpu.second_core import SecondCore
from prince.render.cpu.surface_pool import SurfacePool
from prince.render.cpu.tint import FLAGS, blank, blit_faded, tinted, wash
from prince.render.cpu.upscale import Upscale, enlarged

SWEPT_PX: Final = 150_000  # a piece that is tinted as it is painted goes in bands of this size
LIGHT_MAP_MARGIN_PX: Final = 16  # it is enlarged to whole samples

Corner = tuple[int, int]
Key = tuple[Any, ...]  # what decides a command's pixels; a tile's starts with it and its corner
Run = tuple[int, int]  # a count of leading commands, and of the covers among them
NO_RUN: Final[Run] = (0, 0)


class DrawQueue:
    """The commands for one surface: the frame, or a layer nested ``depth`` deep in it."""

    def __init__(self, size: tuple[int, int], pool: SurfacePool, depth: int = 0) -> None:
        self.box = Rect((0, 0), size)
        self.depth = depth
        self.is_covered = False  # its first commands paint every pixel
        self._pool = pool
        self._commands: list[tuple[Callable[..., object], tuple[Any, ...]]] = []
        self._covers: list[Rect] = []  # opaque areas, which hide earlier commands
        self._within = self.box
        self._background = BackgroundCache(self.box)
        # The leading alpha-blended commands, and the runs of them that may be cached.
        self._leading: list[tuple[Key, Rect]] = []
        self._scenery = self._distance = NO_RUN
        self._tracked = -1 if depth else 0  # count of those commands; -1 when caching is off
        self._batch: list[tuple[Surface, Corner, None, int]] = []  # later blits, in one command
        self._batched = -1  # the count of commands while that one is the last

    def __len__(self) -> int:
        return len(self._commands)

    def blit(self, surface: Surface, at: Corner, flags: int) -> None:
        """Queue a surface that needs nothing done to it."""
        if not flags and len(self._commands) == self._tracked:
            self._track((surface, at), surface.get_rect(topleft=at))
            self._commands.append((Surface.blit, (surface, at)))
        elif len(self._commands) == self._batched:
            self._batch.append((surface, at, None, flags))
        else:
            self._batch = [(surface, at, None, flags)]
            self._commands.append((Surface.blits, (self._batch, False)))
            self._batched = len(self._commands)

    def sprite(
        self, surface: Surface, at: Corner, tint: Colour, alpha: float, blend: Blend
    ) -> None:
        """Queue a whole small picture, to be tinted and faded as it is painted."""
        if blend is GAIN:
            self._gain(surface, [(*at, self.box)], dimmed(tint, alpha))
            return
        if blend is OVER and len(self._commands) == self._tracked:
            self._track((surface, at, tint, alpha), surface.get_rect(topleft=at))
        self._commands.append((self._paint_sprite, (surface, at, tint, alpha, blend)))

    def mask(self, mask: Mask, at: Corner, tint: Colour, alpha: float) -> None:
        """Queue an alpha mask in one colour."""
        if len(self._commands) == self._tracked:
            self._track((mask, at, tint, alpha), Rect(at, mask.size))
        self._commands.append((_paint_mask, (mask, at, tint, alpha)))

    def slice(self, surface: Surface, place: Rect, area: Rect, alpha: float) -> None:
        """Queue an area of a picture."""
        if len(self._commands) == self._tracked:
            self._track((surface, *place, *area, alpha), place)
        self._commands.append((blit_faded, (surface, place, area, alpha)))

    def patches(self, big: Patchwork, showings: list[Showing], look: Look) -> None:
        """Queue the patches of a big picture that fall in each showing."""
        tint, alpha, blend = look
        if blend is GAIN:
            self._gain(big, showings, dimmed(tint, alpha))
            return
        if alpha >= 1 and blend is OVER and big.solids:
            boxes = [box.move(x, y).clip(seen) for x, y, seen in showings for box in big.solids]
            self._covers += filter(None, boxes)
        if blend is OVER and len(self._commands) == self._tracked:
            places = [big.bounds.move(x, y).clip(seen) for x, y, seen in showings]
            key = big, showings[0][:2], look, *[(x, y, *seen) for x, y, seen in showings]
            self._track(key, places[0].unionall(places))
            self._scenery = len(self._leading), len(self._covers)
        self._commands.append((self._paint_patches, (big, showings, look, len(self._covers))))

    def rectangle(self, box: Rect, colour: Colour, alpha: float) -> None:
        """Queue a filled box."""
        if alpha >= 1:
            self._covers.append(box)
        if len(self._commands) == self._tracked:
            self._track((*box, colour, alpha), box)
        self._commands.append((self._paint_box, (box, colour, alpha, len(self._covers))))

    def polygon(self, corners: list[Corner], box: Rect, colour: Colour, alpha: float) -> None:
        """Queue a filled convex polygon, whose visible part lies in ``box``."""
        self._commands.append((self._paint_polygon, (corners, box, colour, alpha)))

    def layer(self, inner: "DrawQueue", place: Rect, upscale: Upscale, look: Look) -> None:
        """Queue a layer, to be enlarged. The colour of ``look`` is its clear colour."""
        _, alpha, blend = look
        if alpha >= 1 and blend is OVER:
            self._covers.append(place)
        self._commands.append((self._paint_layer, (inner, place, upscale, look)))

    def nested(self, inner: "DrawQueue") -> None:
        """Queue all the commands of another queue for the same surface."""
        self._commands.append((inner.paint, ()))

    def reserve(self) -> None:
        """Allocate what a light map and a zoom need. Fresh memory would make a frame late."""
        self._pool.of("layer 1", self.box.size)
        self._pool.of("shade", self.box.inflate(LIGHT_MAP_MARGIN_PX, LIGHT_MAP_MARGIN_PX).size)

    def light_map(
        self, inner: "DrawQueue", place: Rect, times: int, clear: Colour, core: SecondCore
    ) -> None:
        """Queue a frame's one large multiplied layer. The second core enlarges it meanwhile."""
        sheet = self._pool.of("light map", inner.box.size)
        blank(sheet, clear)
        inner.paint(sheet)
        _repeat_edges(sheet)
        whole = self._pool.of("shade", ((sheet.width - 1) * times, (sheet.height - 1) * times))
        core.start_scaling(sheet, whole)
        self._commands.append((_paint_light_map, (whole, place, core)))

    def enlarged(self, inner: "DrawQueue", place: Rect) -> None:
        """Queue an opaque layer that is stretched to fill ``place``."""
        self._covers.append(place)
        self._commands.append((self._paint_enlarged, (inner, place)))

    def mark_static_background(self) -> None:
        """Mark the commands so far as cacheable even while the camera moves."""
        if len(self._commands) == self._tracked:
            self._distance = len(self._leading), len(self._covers)
            if self._background.resting:
                self._tracked, self._scenery = -1, NO_RUN

    def start_background(self, target: Surface, core: SecondCore) -> None:
        """Have the second core copy the background, once the far distance has been queued."""
        if not (count := self._distance[0]):
            return
        if self._background.resting:  # so the distance is all that will be cached
            commands = Commands(self._leading[:count])
            self._background.update(commands, partial(self._paint_run, self._distance))
        self._background.start_copy(target, core)

    def exposed_at(self, origin: Corner) -> list[Rect] | None:
        """The strips that the last tiles leave to paint once they are here, or None for all."""
        return self._background.exposed_at(origin)

    def slide_background(
        self, origin: Corner, are_all: bool, target: Surface, core: SecondCore
    ) -> None:
        """Replace the commands so far, which are opaque tiles, with a copy by the second core.

        Unless they ``are_all`` the tiles, they are those in the exposed strips.
        """
        (x, y), tiles = origin, None
        if are_all:
            if not self._commands or len(self._commands) != self._tracked:
                self._background.has_tiles = False
                return
            tiles = Commands()
            for (tile, at, *_), place in self._leading:
                tiles[tile, complex(at[0] - x, at[1] - y)] = place.clip(self.box)
        run = len(self._commands), len(self._covers)
        self._background.slide(tiles, origin, partial(self._paint_run, run))
        self.wipe()
        self._background.start_copy(target, core)
        self._commands.append((self._background.copy, ()))
        self._tracked = -1

    def paint(self, target: Surface) -> None:
        """Run every queued command, and empty the queue."""
        if not self._commands:
            return
        kept = 0 if self.depth or not self._leading else self._paint_background(target)
        for command, arguments in self._commands[kept:]:
            command(target, *arguments)
        self.wipe()

    def wipe(self) -> None:
        """Drop every command. They refer back to the queue, so they would wait for the GC."""
        self._commands.clear()
        self._covers.clear()
        self._leading.clear()
        self._batch, self._batched, self.is_covered = [], -1, False
        self._background.copying = None
        self._scenery = self._distance = NO_RUN
        self._tracked = -1 if self.depth else 0

    def _gain(self, source: Surface | Patchwork, showings: list[Showing], tint: Colour) -> None:
        """Queue a gain, as one more tint of the last command if that is the same gain."""
        command, arguments = self._commands[-1] if self._commands else (None, ())
        if command is paint_gains and arguments[:2] == (source, showings):
            arguments[2].append(tint)
        else:
            self._commands.append((paint_gains, (source, showings, [tint], self._pool)))

    def _track(self, command: Key, place: Rect) -> None:
        self._leading.append((command, place))
        self._tracked += 1

    def _paint_background(self, target: Surface) -> int:
        """Blit the cached background, and return how many commands it replaces."""
        background = self._background
        calm = background.is_calm(dict(self._leading[: self._scenery[0]]))
        run = count, covers = self._scenery if calm else self._distance
        commands = Commands(self._leading[:count])
        background.paint(target, commands, partial(self._paint_run, run), self._covers[covers:])
        return count

    def _paint_run(self, run: Run, target: Surface, box: Rect) -> None:
        """Repaint a box of the background. Later commands may move, so they occlude nothing."""
        covers, self._covers, self._within = self._covers, self._covers[: run[1]], box
        for index in box.collidelistall([place for _, place in self._leading[: run[0]]]):
            command, arguments = self._commands[index]
            command(target, *arguments)
        self._covers, self._within = covers, self.box

    def _paint_patches(
        self, target: Surface, big: Patchwork, showings: list[Showing], look: Look, first_cover: int
    ) -> None:
        tint, alpha, blend = look
        parts = big.parts(showings, self._within, self._covers[first_cover:])
        if blend is OVER and tint == WHITE and alpha < 1 and big.holds_at(alpha):
            target.blits([(big.faded(piece), to, area) for piece, to, area in parts], False)
        elif blend is OVER and tint == WHITE and alpha >= 1:
            target.blits(parts, False)
        elif blend is OVER and tint == WHITE:
            for piece, place, area in parts:
                blit_faded(target, piece, place, area, alpha)
        elif blend is ADD and tint == WHITE and alpha < 1 and big.holds_at(alpha):
            flags = FLAGS[ADD]
            target.blits([(big.dimmed(piece), to, area, flags) for piece, to, area in parts], False)
        elif tint == WHITE and alpha >= 1:
            target.blits([(*part, FLAGS[blend]) for part in parts], False)
        else:
            for piece, place, area in parts:
                rows = max(1, SWEPT_PX // area.w)
                for top in range(0, area.h, rows):
                    band = piece.subsurface(area.x, area.y + top, area.w, min(rows, area.h - top))
                    self._paint_sprite(target, band, (place.x, place.y + top), tint, alpha, blend)

    def _paint_box(
        self, target: Surface, box: Rect, colour: Colour, alpha: float, first_cover: int
    ) -> None:
        for part in uncovered(box.clip(self._within), self._covers[first_cover:]):
            wash(target.subsurface(part), colour, alpha)

    def _paint_polygon(
        self, target: Surface, corners: list[Corner], box: Rect, colour: Colour, alpha: float
    ) -> None:
        if alpha >= 1:
            pygame.draw.polygon(target, colour, corners)
            return
        scratch = self._pool.of("film", box.size, pygame.SRCALPHA)
        scratch.fill((0, 0, 0, 0))
        inside = [(x - box.x, y - box.y) for x, y in corners]
        pygame.draw.polygon(scratch, (*colour, round(alpha * 255)), inside)
        target.blit(scratch, box)

    def _paint_enlarged(self, target: Surface, inner: "DrawQueue", place: Rect) -> None:
        sheet = self._pool.of(f"layer {inner.depth}", inner.box.size)
        inner.paint(sheet)
        # Smoothing would cost more than the rest of the frame, and the picture is in motion.
        if sheet.get_masks() == target.get_masks():
            pygame.transform.scale(sheet, place.size, target.subsurface(place))
        else:
            target.blit(pygame.transform.scale(sheet, place.size), place)

    def _paint_layer(
        self, target: Surface, inner: "DrawQueue", place: Rect, upscale: Upscale, look: Look
    ) -> None:
        (clear, alpha, blend), shrink = look, upscale.times
        under = target.subsurface(place)
        if blend is MULTIPLY and alpha >= 1 and not inner:
            under.fill(clear, None, FLAGS[MULTIPLY])
            return
        in_place = blend is OVER and alpha >= 1 and shrink == 1
        sheet = under if in_place else self._pool.of(f"layer {inner.depth}", inner.box.size)
        if not inner.is_covered:
            blank(sheet, clear)
        inner.paint(sheet)
        if in_place:
            return
        if shrink > 1:
            _repeat_edges(sheet)
        _blend_layer(under, sheet, upscale, look)

    def _paint_sprite(
        self, target: Surface, source: Surface, at: Corner, tint: Colour, alpha: float, blend: Blend
    ) -> None:
        if blend is OVER:
            source = source if tint == WHITE else tinted(source.copy(), tint)
            blit_faded(target, source, at, None, alpha)
            return
        if alpha < 1 or tint != WHITE:
            seen = source.get_rect(topleft=at).clip(target.get_rect())
            light = self._pool.light(seen.size)
            light.blit(source, (at[0] - seen.x, at[1] - seen.y))
            if blend is MULTIPLY:  # a ``SHADE`` is already tinted
                wash(light, WHITE, 1 - alpha)
            else:
                tinted(light, dimmed(tint, alpha))
            source, at = light, seen.topleft
        target.blit(source, at, None, FLAGS[blend])


def _repeat_edges(sheet: Surface) -> None:
    """Fill a coarse layer's last column and row, which lie outside its box."""
    right, bottom = sheet.width - 1, sheet.height - 1
    sheet.blit(sheet.subsurface(right - 1, 0, 1, sheet.height).copy(), (right, 0))
    sheet.blit(sheet.subsurface(0, bottom - 1, sheet.width, 1).copy(), (0, bottom))


def _paint_light_map(target: Surface, whole: Surface, place: Rect, core: SecondCore) -> None:
    core.wait(whole)
    target.blit(whole, place, ((0, 0), place.size), FLAGS[MULTIPLY])


def _blend_layer(target: Surface, sheet: Surface, upscale: Upscale, look: Look) -> None:
    """Enlarge a layer's sheet, which is overwritten, and blend it."""
    clear, alpha, blend = look
    if blend is OVER:
        for band, place in enlarged(sheet, upscale):
            blit_faded(target, band, place, None, alpha)
        return
    neutral = WHITE if blend is MULTIPLY else BLACK
    if alpha < 1:
        wash(sheet, neutral, 1 - alpha)  # cheapest before the layer is enlarged
    for band, place in enlarged(sheet, upscale, neutral if clear == neutral else None):
        if blend is GAIN:
            band.blit(target, (0, 0), place, FLAGS[MULTIPLY])
        target.blit(band, place, None, FLAGS[blend])


def _paint_mask(target: Surface, mask: Mask, at: Corner, tint: Colour, alpha: float) -> None:
    target.blit(mask.coloured(tint, alpha), at)
