"""The pictures that built places are painted with, scaled and tinted once for all the tiles."""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from prince.render.cache import MEGABYTE, Cache
from prince.render.canvas import WHITE, Colour
from prince.render.cpu.tint import tinted
from prince.render.cpu.transform import bands_of, scaled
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
    """An LRU cache of pieces. A large one takes most of a frame, so it can be made in steps."""

    def __init__(self, art: ClipLibrary) -> None:
        self.art = art
        self._pieces = Cache[KitPiece](KEPT_BYTES)

    def piece(self, request: KitRequest) -> KitPiece:
        """The piece, made now if need be."""
        while (found := self._pieces.get(request)) is None:
            sum(self._make(request))
        return found

    def prepare(self, requests: Iterable[KitRequest]) -> Iterator[int]:
        """Make those that are not cached, yielding the pixel count of each band."""
        for request in requests:
            if not self._pieces.get(request):
                yield from self._make(request)

    def _make(self, request: KitRequest) -> Iterator[int]:
        clip = self.art.clip(request.name)
        picture = self.art.sheets.picture(Pose(clip))
        scale = request.px_per_m / clip.pixels_per_metre
        (wide, tall), flip = picture.size, request.flip != (clip.facing == "left")
        width, height = (
            min(max(1, round(side)), LONGEST_SIDE_PX)
            for side in (wide * scale, tall * scale * request.stretch)
        )
        surface, top = Surface((width, height), pygame.SRCALPHA, 32), 0
        for source, rows in bands_of(picture, height):
            band = tinted(scaled(source, (width, rows)), request.tint)
            place = surface.blit(
                pygame.transform.flip(band, True, False) if flip else band, (0, top)
            )
            if request.alpha < 1:
                surface.fill((*WHITE, round(255 * request.alpha)), place, pygame.BLEND_RGBA_MULT)
            top += rows
            yield max(source.width * source.height, width * rows)
        x, y = picture.pivot[0] * width / wide, picture.pivot[1] * height / tall
        self._pieces.keep(request, KitPiece(surface, (width - x if flip else x, y)), surface.size)
