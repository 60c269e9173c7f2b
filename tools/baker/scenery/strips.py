"""The layers that repeat sideways, from the far ridge to the ferns at the camera's feet.

Their widths all differ, so their repeats never line up. Each is pivoted on its left edge.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import BLACK, Array, blur, flat, mix, over, smooth, spline, turn, unit, wave
from tools.baker.scenery.landmarks import far_cottage
from tools.baker.scenery.plants import Growth, fern, grass, hillside, pine, tree, tufts, umbel
from tools.baker.scenery.plate import Air, Plate, develop, outline, still
from tools.baker.scenery.timber import fence

COBBLE = outline("-.46,.1 -.34,-.36 0,-.44 .36,-.34 .46,.12 .3,.4 -.3,.4")


def far_ridge() -> Sheet:
    """The mountains that shut the valley in, ragged as a broken jaw."""
    k = Plate(0, -250, 2600, 40, 14, wraps=True)
    fangs = np.abs(wave(k.width, 900, 14, 1.25)) + 0.3 * np.abs(wave(k.width, 150, 15, 1.1))
    heights = np.interp(fangs, (0, 0.9, 3), (-248, -150, -50))
    xs = np.arange(k.width + 1)
    k.poly(np.r_[xs + 1j * heights[xs % k.width], k.width + 40j, 40j])
    return still(k.frame(develop(k, Air("#182f40", -200, 40, 0.6, 0.08, melts_px=200))))


def pine_bowl() -> Sheet:
    """The forest on the valley's side, tallest where the ground is highest. Much of it is dead."""
    k = Plate(0, -380, 2900, 30, 6, wraps=True)
    ground = hillside(k, -110, 30, 1500, 2.2)
    for x in tufts(k, 46, 6, 50):
        foot = ground(x)
        h = k.rng.uniform(0.4, 1) * np.clip(-1.3 * foot.imag, 70, 215)
        if k.rng.random() < 0.25:
            _dead_pine(k, foot + 16j, min(h * 1.45, 385 + foot.imag))
        else:
            pine(k, foot + 16j, h)
    return still(k.frame(develop(k, Air("#0a1925", -290, -70, 0.8, 0, melts_px=190))))


def _dead_pine(k: Plate, foot: complex, h: float) -> None:
    """A leaning spar with the stumps of its boughs."""
    axis = -1j * h * turn(k.rng.normal(0, 6))
    k.stroke([foot, foot + axis], [h * 0.035, 0.8])
    for t in k.rng.uniform(0.35, 0.92, int(h / 13)):
        snag = k.jitter(outline("0,0 .55,.2 1,.1"), 0.09) * h * 0.2 * (1.1 - t)
        k.stroke(foot + axis * t + snag.real * k.rng.choice((-1, 1)) + 1j * snag.imag, [2.4, 0.5])


def far_roofs() -> Sheet:
    """The rest of the village, drowned to its eaves."""
    k = Plate(0, -340, 3300, 20, 9, wraps=True)
    for x in (-20, 190, 760, 900, 1080, 1620, 1790, 2330, 2480, 2660, 3050):
        far_cottage(k, complex(x, -k.rng.uniform(30, 80)), k.rng.uniform(62, 104))
    for x in (560, 1380, 2090, 2900):
        tree(k, complex(x, 10), k.rng.uniform(270, 330), Growth())
    return still(k.frame(develop(k, Air("#0a1925", -310, -80, 0.8, 0.06, melts_px=160))))


def terrace() -> Sheet:
    """The field the watchers stand in. Its edge stays within a few pixels of the pivot."""
    k = Plate(0, -64, 2500, 96, 8, wraps=True)
    ground = hillside(k, -4, 3, 700, 1.7)
    grass(k, ground, tufts(k, 130, 9, 14), 22)
    for left, right in ((200, 520), (1250, 1420), (1800, 2150)):
        fence(k, ground, left, right, 38)
    return still(k.frame(develop(k, Air("#487383", -50, 70, 0.75, 0.1, melts_px=100))))


def lane_ground() -> Sheet:
    """The back lane. Its pivot is on the road's top edge, and its verge 0.22 m above."""
    k = Plate(0, -76, 2300, 24, 11, wraps=True)
    ground = hillside(k, -36, 1.3, 300, 1.2)
    grass(k, ground, tufts(k, 84, 18, 16), 29)
    return still(k.frame(develop(k, Air("#1d3644", -62, 2, 0.66, 0.1))))


def _cobbles(k: Plate) -> Array:
    y = 5.0
    for row in range(19):
        tall = 2.6 + row * 0.56
        widths = k.rng.uniform(0.6, 1.4, int(k.width / (8 + tall * 3.3)))
        widths *= k.width / widths.sum()
        for x, wide in zip(np.cumsum(widths) - k.rng.uniform(0, 30), widths, strict=True):
            sway = np.sin(x / k.width * 6 * np.pi + row * 0.5) * row / 4
            shape = k.jitter(COBBLE, 0.035)
            stone = complex(x - wide / 2, y + tall / 2 + sway) + shape.real * wide
            stone = stone + 1j * shape.imag * tall
            value = k.rng.uniform(0.35, 1)
            k.blob(stone, mix(BLACK, "#66808c", value))
            k.blob(stone + 0.2j * tall, mix(BLACK, "#2b3a46", value))
        y += tall
    wear = smooth(-1.9, 0.9, k.noise(240, 46, 1, 1.4)) * smooth(160, 26, k.y) * smooth(0, 20, k.y)
    return np.asarray(k.image() * wear[..., None] * 0.7)


def road() -> Sheet:
    """Worn cobbles that fall away into ink. Its pivot is on its top edge."""
    k, stones = (Plate(0, -28, 2100, 330, seed, wraps=True) for seed in (3, 4))
    ground = hillside(k, -1, 0.7, 70, 0.9)
    for x in k.rng.uniform(0, k.width, 50):
        pebble = turn(np.arange(6) * 60) * k.rng.uniform(0.7, 1.2, 6) * k.rng.uniform(2, 5.5)
        k.blob(ground(x) + pebble)
    grass(k, ground, tufts(k, 40, 12, 8), 24)
    mist = smooth(80, 0, np.abs(k.y - 140)) * smooth(-1.8, 2, k.noise(560, 70, 2)) * 0.52
    return still(k.frame(over(over(k.image(), _cobbles(stones)), flat("#3f6675", mist))))


def _briar(k: Plate, root: complex, h: float) -> None:
    """One thorned cane, arching over."""
    bow = k.jitter(outline("0,0 .12,-.55 .5,-.95 1,-.92 1.35,-.6"), 0.05)
    cane = root + h * spline(bow.real * k.rng.choice((-1, 1)) + 1j * bow.imag, n=5)
    k.stroke(cane, [8, 6, 4.5, 1.5], n=2)
    for i, (z, ahead) in enumerate(zip(cane, unit(np.gradient(cane)), strict=True)):
        k.poly(z + ahead * np.array([-5, 5, -5 + (-1) ** i * 1j * k.rng.uniform(10, 17)]))


def foreground() -> Sheet:
    """Out-of-focus grass, ferns and briars, too low to hide a foot on the road."""
    k = Plate(0, -190, 3100, 110, 2, wraps=True)
    ground = hillside(k, -6, 12, 900, 2)
    grass(k, ground, tufts(k, 40, 20, 20), 120)
    for x in (260, 1130, 1720, 2620):
        for deg, curl in ((-128, -54), (-104, -66), (-74, 70), (-50, 56)):
            fern(k, ground(x) + 10j, k.rng.uniform(140, 190), deg, curl)
    for x in k.rng.uniform(0, k.width, 8):
        umbel(k, ground(x), k.rng.uniform(90, 130))
    for x in (60, 520, 790, 1380, 1980, 2290, 2860):
        for _ in range(3):
            _briar(k, ground(x + k.rng.normal(0, 50)) + 10j, k.rng.uniform(90, 165))
    soft = blur(np.pad(k.image(), ((0, 0), (8, 8), (0, 0)), "wrap"), 1.5)
    return still(k.frame(soft[:, 8:-8]))
