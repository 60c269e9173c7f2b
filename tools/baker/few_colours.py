"""Sheets of few colours, with alpha. They are stored as palette PNGs, at half the size."""

from pathlib import Path

import numpy as np
from PIL import Image

from tools.baker.export import Sheet


class FewColourSheet(Sheet):
    """A sheet that is passed to `to_palette` once it is written."""


def to_palette(png: Path) -> None:
    """Rewrites a PNG with a palette. One of more than 256 colours loses some."""
    with Image.open(png) as written:
        rgba = written.convert("RGBA")
    words = np.asarray(rgba).view(np.uint32)[..., 0]
    colours, indices = np.unique(words, return_inverse=True)
    if len(colours) > 256:
        indexed = rgba.quantize(256, Image.Quantize.FASTOCTREE)
    else:
        indexed = Image.fromarray(indices.reshape(words.shape).astype(np.uint8))
        indexed.putpalette(colours.tobytes(), "RGBA")
    draft = png.with_name(f".{png.name}.part")
    indexed.save(draft, "PNG", compress_level=9)
    draft.replace(png)
