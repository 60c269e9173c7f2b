"""Scratch surfaces with stale contents: fresh memory costs more than a blit does."""

from pygame import Surface


class SurfacePool:
    """One surface for each name, as large as has been asked for."""

    def __init__(self) -> None:
        self._kept: dict[str, Surface] = {}

    def of(self, name: str, size: tuple[int, int], flags: int = 0) -> Surface:
        """The scratch surface of this name, at this size."""
        spare = self._kept.get(name)
        if spare is None or spare.width < size[0] or spare.height < size[1]:
            room = spare.get_rect().union((0, 0), size).size if spare else size
            # An odd width, for the reason that ``unaligned`` gives.
            spare = self._kept[name] = Surface((room[0] | 1, room[1]), flags, 32)
        return spare.subsurface((0, 0), size)

    def light(self, size: tuple[int, int]) -> Surface:
        """One for each range of widths, or a column and a strip would make it a whole frame."""
        return self.of(f"light {size[0].bit_length()}", size)
