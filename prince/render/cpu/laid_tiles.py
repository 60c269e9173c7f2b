"""Picks, from a batch of tiles that is already on the background, those at its new edges."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect, Rect

from prince.render.canvas import Sprite

ALL_EVERY: Final = 12  # frames, or the sprite cache would take the others for unused
SLACK_PX: Final = 4  # more than a tile's place and size are rounded by


class LaidTiles:
    """The last batch, and where each of its tiles lies from their origin."""

    def __init__(self) -> None:
        self._batch: Sequence[Sprite] = ()
        self._zoom = 0.0
        self._places: list[FRect] = []
        self._frames = 0

    def needed(
        self,
        batch: Sequence[Sprite],
        zoom: float,
        origin: tuple[int, int],
        strips: list[Rect] | None,
    ) -> Sequence[Sprite]:
        """The tiles that touch these strips of the frame, or else the batch itself."""
        self._frames += 1
        if batch is not self._batch or zoom != self._zoom:
            self._batch, self._zoom, self._places = batch, zoom, []
            return batch
        if strips is None or self._frames % ALL_EVERY == 0:
            return batch
        self._places = self._places or [_place(tile, zoom) for tile in batch]
        boxes = (FRect(strip.move(-origin[0], -origin[1])) for strip in strips)
        touched = {index for box in boxes for index in box.collidelistall(self._places)}
        return [batch[index] for index in sorted(touched)]


def _place(tile: Sprite, zoom: float) -> FRect:
    picture, across, up, scale = tile[:4]
    (x, y), (width, height), times = picture.pivot, picture.size, scale * zoom
    place = FRect(across * zoom - x * times, -up * zoom - y * times, width * times, height * times)
    return place.inflate(SLACK_PX, SLACK_PX)
