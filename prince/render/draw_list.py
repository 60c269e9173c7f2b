"""Cached draw lists: text and glyphs are laid out once, and replayed until they change."""

from collections.abc import Callable, Hashable, Iterable
from typing import Final

from prince.render.canvas import Point, Sprite, SpriteSink

MOST_KEPT: Final = 64


class DrawList(SpriteSink):
    """Records the sprites that are drawn on it."""

    density = 1.0

    def __init__(self, density: float) -> None:
        self.sprites: list[Sprite] = []
        self.density = density

    def images(self, sprites: Iterable[Sprite], x: float, y: float, zoom: float) -> None:
        self.sprites += [
            (sprite[0], x + sprite[1] * zoom, sprite[2] * zoom - y, sprite[3] * zoom, *sprite[4:])
            for sprite in sprites
        ]


class DrawListCache:
    """Draw lists by key. The cache is emptied when it is full."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, list[Sprite]] = {}

    def draw(
        self, canvas: SpriteSink, key: Hashable, at: Point, draw: Callable[[SpriteSink], None]
    ) -> None:
        """Replay at a whole pixel what ``draw`` draws round 0, 0. ``key`` holds all its inputs."""
        density = canvas.density
        key = key, density
        if (sprites := self._kept.get(key)) is None:
            if len(self._kept) >= MOST_KEPT:
                self._kept.clear()
            draw(recorded := DrawList(density))
            sprites = self._kept[key] = recorded.sprites
        x, y = round(at[0] * density) / density, round(at[1] * density) / density
        canvas.images(sprites, x, y, 1.0)
