"""Sheets whose values are indices and not shades. They are stored as palette PNGs.

Pillow filters a grey PNG's rows but not a palette's, and indices pack a fifth smaller unfiltered.
"""

from pathlib import Path

from PIL import Image

from tools.baker.export import Sheet


class IndexedSheet(Sheet):
    """A mask sheet that is passed to `repack` once it is written."""


def repack(png: Path) -> None:
    """Rewrites a grey PNG with a palette of the same greys."""
    with Image.open(png) as grey:
        indexed = grey.convert("P")
    draft = png.with_name(f".{png.name}.part")
    indexed.save(draft, "PNG", compress_level=9)
    draft.replace(png)
