"""The alpha channel of a surface."""

from typing import Final

from pygame import Surface

ALPHA_BITS: Final = 0xFF000000


def has_alpha(surface: Surface) -> bool:
    """Whether the pixels themselves carry alpha."""
    return surface.get_masks()[3] != 0
