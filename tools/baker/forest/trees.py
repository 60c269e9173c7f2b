"""The forest's trees, from the far wall of firs to the boughs that hang over the road.

Every trunk pales into fog below head height, so none can hide a fight.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, along, blur, flat, ribbon, smooth, spline, turn, unit, wave
from tools.baker.scenery.plants import Growth, branch, ivy, pine
from tools.baker.scenery.plate import Air, Plate, develop, outline, still, tone


def _needled(k: Plate, line: Array, width: float) -> None:
    """A twig as one saw-edged shape, its needles swept toward the tip."""
    ahead = unit(np.gradient(line))
    reach = width * np.linspace(1, 0.35, len(line)) * np.where(np.arange(len(line)) % 2, 1, 0.22)
    left, right = (
        line + ahead * turn(deg) * reach * k.rng.uniform(0.6, 1.2, len(line)) for deg in (48, -48)
    )
    k.poly(np.r_[left, line[-1] + ahead[-1] * width, right[::-1]])


def fir_bough(k: Plate, root: complex, reach: float, needle: float) -> None:
    """A limb that sags and lifts at its tip, curtained with twigs. It points left if negative."""
    size, sag = abs(reach), k.rng.uniform(0.16, 0.34)
    bend = np.array([0, 0.33, 0.7, 1]) * reach + 1j * size * sag * np.array([0, 0.55, 1, 0.95])
    limb = spline(root + bend, n=max(3, round(size / needle / 1.2)))
    k.stroke(limb, [size * 0.03, 1], n=1)
    _needled(k, limb[len(limb) // 4 :], needle * 1.2)
    for t in k.rng.uniform(0.1, 0.98, round(size / needle * 1.1)):
        length = size * 0.3 * np.sin(t**0.8 * 2.8) * k.rng.uniform(0.35, 1)
        heading = turn(90 - np.sign(reach) * (t * 46 + k.rng.normal(4, 12)))
        twig = np.array([0, heading * 0.5, heading * 0.8 + 0.25j]) * length
        _needled(k, spline(along(limb, t) + twig, n=max(2, round(length / needle))), needle)


def _trunk(k: Plate, foot: complex, h: float, w: float, gnarl: float) -> Array:
    """A flared, furrowed trunk with the moon on one side. Returns its centre line."""
    knots = np.cumsum(k.rng.normal(0, gnarl, 6)) + np.linspace(0, k.rng.normal(0, 0.03) - 1j, 6) * h
    axis = spline(foot + knots - knots[0], n=24)
    t = np.linspace(0, 1, len(axis))
    girth = w * (1 - 0.4 * t + 1.3 * np.exp(-t * 17) + 0.025 * wave(len(t), 12, k.seed))
    shape = ribbon(axis, girth)
    k.poly(shape, tone(0.04))
    with k.inside(shape):
        k.stroke(axis - girth * 0.4, w * 0.2, tone(0.3), n=1, blur=w * 0.1)
        for _ in range(round(w * 1.6)):
            start, across = k.rng.integers(len(axis) - 14), k.rng.uniform(-0.5, 0.5)
            furrow = k.jitter((axis + girth * across)[start : start + 14 : 3], 1.3)
            value = k.rng.choice((0, 0.2 - across * 0.3))
            k.stroke(furrow, [0, 1 + w * 0.025, 0], tone(value), n=2)
    return axis


def fir(k: Plate, foot: complex, h: float, w: float, needle: float) -> None:
    """An old fir whose top is out of sight: dead snags below, living boughs above."""
    axis = _trunk(k, foot, h, w, 3)
    for i, t in enumerate(np.linspace(0.27, 0.54, 7)):
        deg = (172 if i % 2 else 8) + k.rng.normal(0, 12)
        length = w * 0.5 + h * k.rng.uniform(0.03, 0.11)
        snag = k.jitter(np.array([0, 0.5, 1]) * turn(deg), 0.04) * length
        k.stroke(along(axis, t) + snag, [w * 0.17, w * 0.08, 0.6])
    for i, t in enumerate(np.linspace(0.6, 1, 13)):
        reach = (-1) ** i * (w * 1.6 + h * 0.13) * k.rng.uniform(0.65, 1.15)
        fir_bough(k, along(axis, t), reach, needle)


def far_firs() -> Sheet:
    """A stand of whole firs, lower toward its ends so that copies join into a skyline."""
    k = Plate(-560, -480, 560, 20, 3)
    for x in k.jitter(np.linspace(-480, 480, 30), 12).real:
        pine(k, x + 20j, k.rng.uniform(0.55, 1) * (480 - abs(x) ** 2 / 800))
    return still(k.frame(develop(k, Air("#0c1e2c", -340, -70, 0.76, 0, melts_px=170))))


def grove(seed: int) -> Sheet:
    """Five tall firs in the middle distance."""
    k = Plate(-540, -590, 540, 20, seed)
    for x in k.jitter(np.linspace(-370, 370, 5), 30).real:
        fir(k, x + 20j, k.rng.uniform(600, 700), k.rng.uniform(14, 28), 5.5)
    return still(k.frame(develop(k, Air("#06111b", -360, -60, 0.78, 0.05, melts_px=110))))


NEAR = Air("#03080e", -520, -110, 0.68, 0.16, melts_px=60)


def great_fir(seed: int) -> Sheet:
    """One fir beside the road."""
    k = Plate(-420, -960, 420, 40, seed)
    fir(k, 40j, 1080, 78, 9)
    return still(k.frame(develop(k, NEAR)))


def great_oak() -> Sheet:
    """A hollow oak, wider than a cart, in ivy and moss."""
    k = Plate(-620, -960, 620, 40, 17)
    axis = _trunk(k, 60j, 1100, 170, 24)
    for t, deg, length in ((0.5, -152, 470), (0.58, -24, 500), (0.72, -140, 420), (0.8, -34, 400)):
        branch(k, along(axis, t), deg, length, 54, Growth(0.3, 0.5, deg))
    hollow = along(axis, 0.4) + outline("0,-70 22,-20 26,36 0,56 -24,30 -18,-24")
    k.stroke(spline(hollow, True), 11, tone(0.26), n=1)
    k.blob(hollow)
    ivy(k, axis[10:70:12] + 54, 40)
    return still(k.frame(develop(k, NEAR)))


def canopy(seed: int) -> Sheet:
    """Fir boughs that hang into view from overhead, a little out of focus. Pivoted at the top."""
    k = Plate(-620, 0, 620, 380, seed)
    for x in (-150, -40, 60, 160):
        for side in (-1, 1):
            root = complex(x, k.rng.uniform(-110, -10))
            fir_bough(k, root, side * k.rng.uniform(260, 420), 11)
    return Sheet(still(k.frame(blur(k.image(), 0.9))).tags, mask=True, dither=False)


def moonbeams() -> Sheet:
    """Shafts that slant down between the trunks, at 50 pixels to the metre."""
    k = Plate(-170, -300, 170, 0, 6)
    across = (k.x + 0.42 * (k.y + 150)) / (1 + (k.y + 150) / 600)
    shafts = smooth(
        -0.5, 1.5, np.interp(across, np.linspace(-110, 110, 220), wave(220, 46, 4, 1.7))
    )
    fade = smooth(90, 30, np.abs(across)) * smooth(0, -130, k.y) * smooth(-300, -220, k.y)
    return still(k.frame(flat("#c2e2de", blur(shafts, 2.5) * fade * 0.3)))
