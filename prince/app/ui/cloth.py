"""Generates the picture of the weaver's cloth: linen with dyed bands and fringed ends."""

from typing import Final

import numpy as np
import pygame

from prince.render.canvas import Picture

SIZE: Final = (1080, 540)
WORDS_SIZE: Final = (660, 400)
THREAD_PX: Final = 6
FRINGE_THREADS: Final = 11
LINEN: Final = (236, 218, 180)
MADDER: Final = (158, 52, 44)
WOAD: Final = (46, 72, 104)
WELD: Final = (214, 158, 66)
BANDS: Final = (WOAD, WOAD, LINEN, MADDER, MADDER, MADDER, MADDER, LINEN, WELD, WELD, LINEN, WOAD)
SAG_PX: Final = 9


def cloth() -> Picture:
    """A length of plain weave, over one and under one, pivoted on its middle."""
    random = np.random.default_rng(0)
    width, height = SIZE
    x = np.arange(width, dtype=np.float32)[:, None]
    y = np.arange(height, dtype=np.float32)[None, :]
    loose = np.maximum(np.abs(x - width / 2) - (width / 2 - FRINGE_THREADS * THREAD_PX), 0)
    folds = np.sin(x / 61 + y / 310) + 0.6 * np.sin(x / 27 - y / 190 + 1)
    down = y - SAG_PX * np.sin(np.pi * x / width) - 1.5 * folds
    down -= loose**2 * (0.003 + 0.0012 * np.sin(y / 13))
    across = x + 1.2 * np.sin(y / 47)
    weft, weft_part = np.divmod(across / THREAD_PX, 1)
    warp, warp_part = np.divmod(down / THREAD_PX, 1)
    wefts, warps = width // THREAD_PX, height // THREAD_PX
    weft, warp = np.clip(weft, 0, wefts - 1).astype(int), np.clip(warp, 0, warps - 1).astype(int)

    dyes = np.full((wefts, 3), LINEN, np.float32)
    band = np.arange(len(BANDS)) + FRINGE_THREADS + 3
    dyes[band] = dyes[wefts - 1 - band] = BANDS
    dyes *= random.uniform(0.94, 1.03, (wefts, 1))
    undyed = np.array(LINEN) * random.uniform(0.94, 1.03, (warps, 1))
    weft_over = ((weft + warp) % 2 == 0) & (loose == 0)
    colour = np.where(weft_over[..., None], dyes[weft], 0.3 * undyed[warp] + 0.7 * dyes[weft])
    roundness = np.sin(np.pi * np.where(weft_over, weft_part, warp_part))
    colour *= (0.78 + 0.22 * roundness + 0.035 * folds)[..., None]

    selvedge = np.minimum(down - THREAD_PX, height - 5 * THREAD_PX - down)
    length = random.uniform(0.55, 1, warps)[warp] * FRINGE_THREADS * THREAD_PX
    strand = np.clip(2.2 * roundness - 1, 0, 1) * np.clip((length - loose) / 4, 0, 1)
    surface = pygame.Surface(SIZE, pygame.SRCALPHA, 32)
    pygame.surfarray.pixels3d(surface)[:] = np.clip(colour, 0, 255)
    cover = np.clip(selvedge, 0, 1) * np.where(loose > 0, strand, 1)
    pygame.surfarray.pixels_alpha(surface)[:] = 255 * cover
    return Picture(SIZE, (width / 2, height / 2), lambda: surface)
