"""The pictures that built places are painted with, scaled and tinted once for all the tiles."""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from prince.render.cache import MEGABYTE, Cache
from prince.render.canvas import WHITE, Colour
from prince.render.cpu.tint import tinted
from prince.render.cpu.transform import bands_of, scaled
from prince.render.work_queue import WorkQueue
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose

KEPT_BYTES: Final = 16 * MEGABYTE
LONGEST_SIDE_PX: Final = 4096


class KitPiece(NamedTuple):
    """A picture with alpha, at the size that it is painted."""

    surface: Surface
    pivot: tuple[float, float]


class KitRequest(NamedTuple):
    """A clip's first picture, at this many pixels to one of its metres."""

    name: str
    px_per_m: float
    tint: Colour = WHITE
    alpha: float = 1.0
    flip: bool = False
    stretch: float = 1.0


class Kit:
    """An LRU cache of pieces. A large one takes most of a frame, so it can be made ahead."""

    def __init__(self, art: ClipLibrary) -> None:
        self.art = art
        self._pieces = Cache[KitPiece](KEPT_BYTES)
        self._expected: set[KitRequest] = set()
        self.jobs = WorkQueue()

    def piece(self, request: KitRequest) -> KitPiece:
        """The piece, made or finished now if need be."""
        while (found := self._pieces.get(request)) is None:
            sum(self.jobs.take(request) or _job(self.art, self._pieces, request))
        return found

    def expect(self, requests: Iterable[KitRequest]) -> None:
        """Queue those that are new since the last call, so a full cache is not filled for ever."""
        before, wanted = self._expected, list(requests)
        self._expected = set(wanted)
        for request in wanted:
            if request not in before and not self._pieces.get(request):
                self.jobs.place(request, _job(self.art, self._pieces, request))


def _job(art: ClipLibrary, pieces: Cache[KitPiece], request: KitRequest) -> Iterator[int]:
    """Make and cache a piece, a band at a time."""
    clip = art.clip(request.name)
    picture, scale = art.sheets.picture(Pose(clip)), request.px_per_m / clip.pixels_per_metre
    (wide, tall), flip = picture.size, request.flip != (clip.facing == "left")
    width, height = (
        min(max(1, round(side)), LONGEST_SIDE_PX)
        for side in (wide * scale, tall * scale * request.stretch)
    )
    surface, top = Surface((width, height), pygame.SRCALPHA, 32), 0
    for source, rows in bands_of(picture, height):
        band = tinted(scaled(source, (width, rows)), request.tint)
        place = surface.blit(pygame.transform.flip(band, True, False) if flip else band, (0, top))
        if request.alpha < 1:
            surface.fill((*WHITE, round(255 * request.alpha)), place, pygame.BLEND_RGBA_MULT)
        top += rows
        yield max(source.width * source.height, width * rows)
    x, y = picture.pivot[0] * width / wide, picture.pivot[1] * height / tall
    pieces.keep(request, KitPiece(surface, (width - x if flip else x, y)), surface.size)
