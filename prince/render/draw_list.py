"""Words and glyphs, laid out once and stamped again for as long as nothing about them changes."""

from collections.abc import Callable, Hashable, Iterable
from typing import Final

from prince.render.canvas import Point, Sprite, SpriteSink

MOST_KEPT: Final = 64


class DrawList(SpriteSink):
    """Notes what is drawn on it."""

    def __init__(self, density: float) -> None:
        self.stamps: list[Sprite] = []
        self._density = density

    @property
    def density(self) -> float:
        return self._density

    def images(self, stamps: Iterable[Sprite], x: float, y: float, zoom: float) -> None:
        self.stamps += [
            (stamp[0], x + stamp[1] * zoom, stamp[2] * zoom - y, stamp[3] * zoom, *stamp[4:])
            for stamp in stamps
        ]


class DrawListCache:
    """The last few."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, list[Sprite]] = {}

    def draw(
        self, canvas: SpriteSink, key: Hashable, at: Point, draw: Callable[[SpriteSink], None]
    ) -> None:
        """Put at a whole pixel what ``draw`` draws round 0, 0. The key holds all that it reads."""
        density = canvas.density
        key = key, density
        if (stamps := self._kept.get(key)) is None:
            if len(self._kept) >= MOST_KEPT:
                self._kept.clear()
            draw(tracing := DrawList(density))
            stamps = self._kept[key] = tracing.stamps
        canvas.images(
            stamps, round(at[0] * density) / density, round(at[1] * density) / density, 1.0
        )
