"""The limit on a mod's total pixels, checked from the image headers."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prince.content.mods.assets import shipped_root
from prince.content.problems import ContentError, content_error, quoted
from prince.content.sprites.clip import Clip
from prince.content.sprites.formats.readers import image_size

MEGAPIXEL = 1024 * 1024
MAX_MOD_PIXELS = 704 * MEGAPIXEL


def check_total_pixels(mod: Path, clips: Iterable[Clip]) -> None:
    """Refuse a mod if the pictures that these clips take from it come to too many pixels."""
    shipped = shipped_root() / "sprites"
    pixels: dict[Path, int] = {}
    for image in dict.fromkeys(clip.image for clip in clips):
        if ".." in image.parts or not image.is_relative_to(shipped):
            with suppress(ContentError):  # whoever reads the clip names a faulty picture
                width, height = image_size(image)
                pixels[image] = width * height
    if (total := sum(pixels.values())) > MAX_MOD_PIXELS:
        largest = max(pixels, key=pixels.__getitem__)
        cause = f"its {len(pixels):,} sheets come to {-(-total // MEGAPIXEL):,} megapixels"
        limit = f"keep a mod within {MAX_MOD_PIXELS // MEGAPIXEL}"
        fix = f"{limit}, starting with the largest, {quoted(largest.name)}"
        raise content_error(mod, cause, fix)
