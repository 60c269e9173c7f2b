"""Gives flat shapes body, and lights them as a still life: one torch, and the moon behind.

Each shape is raised as it is laid down, and shades whatever was laid before it. Directions are
complex numbers in pixels, y down.
"""

import numpy as np
from scipy import ndimage

from tools.baker.ink import Array, blur, edge, grid, mix, noise, rgb, smooth, warp

TORCH = np.array([-0.66, -0.42, 0.62])
MOON = np.array([0.86, -0.46, 0.1])
TORCHLIGHT, MOONLIGHT, AMBIENT = "#ffd39c", "#6fa6c4", "#243444"
SHALLOW = 4
DUST, GRIME = "#a9aca4", "#2a2218"


class Relief:
    """The slope, gloss, grain and shadow at every pixel. Lengths are in units of `px` pixels."""

    def __init__(self, width: int, height: int, px: int) -> None:
        self._px, self._size = px, (width, height)
        self._slope = np.zeros((height, width), np.complex64)
        self._gloss, self._grain = (np.zeros((height, width), np.float32) for _ in range(2))
        self._lit, self._open = (np.ones((height, width), np.float32) for _ in range(2))
        self._fibres = self._noise(3, 70, 1, 1.1), self._noise(70, 3, 2, 1.1)

    def _noise(self, across: float, down: float, seed: int, rough: float) -> Array:
        return noise(*self._size, across * self._px, down * self._px, seed, rough)

    def lay(self, cover: Array, round_by: float, stands: float, gloss: float, grain: float) -> None:
        """Adds a shape whose edge is rounded so far in, and which stands so far off what is behind.

        A shallow one, such as a label or a hoop, keeps the curve of what it lies on.
        """
        rows, columns = (np.flatnonzero(cover.any(axis)) for axis in (1, 0))
        if not len(rows):
            return
        px, margin = self._px, 26 * self._px
        near = np.s_[
            max(rows[0] - margin, 0) : rows[-1] + margin,
            max(columns[0] - margin, 0) : columns[-1] + margin,
        ]
        cover = cover[near]
        depth = ndimage.distance_transform_edt(np.pad(cover > 0.5, 1))[1:-1, 1:-1]
        radius = max(min(round_by * px, depth.max()), 1)
        height = radius * np.sqrt(1 - (1 - np.minimum(depth / radius, 1)) ** 2)
        height = _between(
            blur(height, 0.7 * px), blur(height, radius * 0.3), smooth(0, radius * 0.5, depth)
        )
        down, across = np.gradient(height)
        slope = across + 1j * down
        if stands < SHALLOW:
            slope += 0.8 * blur(self._slope[near], 4 * px)
        thrown = ndimage.shift(cover, (0.6 * stands * px, stands * px), order=1)
        self._lit[near] *= 1 - 0.75 * blur(thrown, (0.5 + stands * 0.35) * px)
        self._open[near] *= 1 - 0.8 * blur(cover, (0.8 + stands * 0.3) * px)
        fibres = self._fibres[len(columns) > 1.6 * len(rows)][near]
        for field, value in (
            (self._slope, slope),
            (self._gloss, gloss),
            (self._grain, grain * fibres),
            (self._lit, 1),
            (self._open, 1),
        ):
            field[near] = _between(field[near], value, cover)

    def lit(self, painted: Array) -> Array:
        """The painted shapes after sixty years, by torchlight."""
        alpha, px = painted[..., 3], self._px
        x, y = grid(*self._size)
        stains, pits = self._noise(60, 80, 3, 1.05), self._noise(7, 7, 4, 1.3)
        down, across = np.gradient(pits * 0.04 + stains * 0.14 + self._grain * 0.7)
        slope = self._slope + (across + 1j * down) * px * 0.55
        normal = np.dstack([-slope.real, -slope.imag, np.ones_like(alpha)])
        normal /= np.linalg.norm(normal, axis=2, keepdims=True)

        colour = painted[..., :3] / np.maximum(painted[..., 3:], 1e-4)
        colour = mix(colour, colour.mean(axis=2, keepdims=True), 0.1)
        colour *= (1 + self._grain + 0.018 * pits)[..., None]
        colour = mix(colour, GRIME, 0.3 * smooth(-0.4, 2.4, stains)[..., None])
        dust = smooth(0.35, 0.9, -normal[..., 1]) * smooth(-1.5, 1.5, pits - stains)
        colour = mix(colour, DUST, 0.4 * dust[..., None])

        width, height = self._size
        reach = 0.66 + 0.64 * smooth(1, 0.1, np.hypot(x / width - 0.22, y / height - 0.36))
        reach *= self._lit * (0.55 + 0.45 * self._open) * (1 - 0.22 * smooth(0.86, 1, y / height))
        torch = np.maximum(normal @ TORCH, 0) ** 1.3 * reach
        moon = np.maximum(normal @ MOON, 0) ** 2 * self._open * 0.6
        light = _of(TORCHLIGHT, 1.25 * torch) + _of(MOONLIGHT, moon) + _of(AMBIENT, self._open)
        halfway = (TORCH + np.array([0, 0, 1])) / np.linalg.norm(TORCH + np.array([0, 0, 1]))
        shine = np.maximum(normal @ halfway, 0) ** 60 * self._gloss * smooth(1.6, -1, stains)
        img = colour * light + _of(TORCHLIGHT, shine * reach)
        img += _of("#ffa254", 0.4 * edge(alpha, px * (-1.2 - 0.5j)) * reach)
        img += _of(MOONLIGHT, 0.3 * edge(alpha, px * (1.2 - 0.5j)))
        whole = np.dstack([np.clip(img, 0, 1) * alpha[..., None], alpha])
        # Nothing made by hand is quite true.
        x, y = (z + 0.3 * px * self._noise(46, 46, 5 + i, 2) for i, z in enumerate((x, y)))
        x, y = np.clip(x, 0, width - 1), np.clip(y, 0, height - 1)
        return np.dstack([warp(channel, x, y) for channel in np.moveaxis(whole, 2, 0)])


def _of(colour: str, strength: Array) -> Array:
    return np.asarray(rgb(colour) * strength[..., None])


def _between(start: Array, end: Array | float, share: Array) -> Array:
    return np.asarray(start + (end - start) * share)
