"""What stands near in the endings: the tower's top, the ground that figures stand on, the fire."""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import flat, grid, noise, smooth, spline, warp, wave
from tools.baker.scenery.plants import grass, tufts, umbel
from tools.baker.scenery.plate import Plate, mirrored, outline

BEACON_X, TROUGH_X = -400, 138  # from where the prince ends up
BLAZE_FRAMES = 24
BLAZE_SIZE = (220, 330)
BLAZE_ROOT = 110 + 306j
LICK_TILE_PX = 480


def _beacon(k: Plate) -> None:
    """An iron basket of logs on a stone foot."""
    k.poly(k.jitter(mirrored(outline("84,4 82,-22 60,-26 56,-48 34,-54 30,-70")), 1.2))
    for side in (-1, 1):
        scroll = outline("40,-50 62,-78 44,-112 16,-128 8,-150")
        k.stroke(scroll.real * side + 1j * scroll.imag, [9, 6, 8])
    k.stroke([-60j, -160j], [16, 11, 18])
    for share in np.linspace(-1, 1, 9):
        rib = outline("10,-150 62,-168 92,-216 98,-262 114,-286")
        k.stroke(rib.real * share + 1j * rib.imag, [7, 7, 6, 1])
    for y, half in ((-200, 86), (-252, 99)):
        k.stroke([complex(-half, y), 1j * (y + 4), complex(half, y)], 7)
    for _ in range(15):
        middle = complex(k.rng.uniform(-44, 44), k.rng.uniform(-246, -186))
        reach = k.rng.uniform(36, 56) * np.exp(1j * k.rng.uniform(0, np.pi))
        k.stroke([middle - reach, middle + reach], k.rng.uniform(9, 15))


def _tower() -> Frame:
    """Pivoted on the floor, where the prince ends up."""
    k = Plate(-720, -640, 420, 240, 3)
    wall = (
        "-730,0 330,0 334,-74 398,-78 402,20 410,26 408,70 388,78 386,112 362,122 360,156 336,168"
    )
    k.poly(k.jitter(outline(f"{wall} 334,250 -730,250"), 1.1))
    for x, tall in ((-606, 70),):
        k.poly(k.jitter(x + outline(f"0,4 2,-{tall} 30,-{tall + 3} 58,-{tall - 6} 62,4"), 1.5))
    k.poly(spline(outline("398,30 410,22 418,34 404,62 396,66"), True))
    turret = "-730,4 -730,-640 -716,-520 -676,-420 -640,-386 -656,-378 -658,-340 -672,-330 -670,4"
    k.poly(k.jitter(outline(turret), 1.2))
    with k.at(complex(BEACON_X)):
        _beacon(k)
    with k.at(complex(TROUGH_X)):
        k.poly(k.jitter(mirrored(outline("58,-16 70,-92 76,-94 76,-104 64,-105 62,-99")), 0.8))
        for x in (-54, 28):
            k.box(x, -18, 26, 22)
    grass(k, complex, np.r_[k.rng.normal(300, 16, 18), k.rng.normal(-530, 20, 14)], 34)
    return k.frame(k.image(), beacon=BEACON_X - 226j, trough=TROUGH_X - 24 - 96j)


def _ground(seed: int, depth_px: int, grass_px: float, weeds: bool) -> Frame:
    """A level brow, a frame wide, pivoted on its middle."""
    k = Plate(-960, -110, 960, depth_px, seed)
    brow = np.linspace(-970, 970, 400) + 1j * wave(400, 12, seed)
    k.poly(np.r_[brow, 970 + 1j * depth_px, -970 + 1j * depth_px])
    grass(k, complex, tufts(k, 80, 10, 11), grass_px)
    for x in (-935, -890, 880, 930) if weeds else ():
        grass(k, complex, k.rng.normal(x, 18, 20), 60)
        umbel(k, complex(x), k.rng.uniform(56, 92))
    fade = (
        1.0
        if weeds
        else smooth(depth_px, 0, k.y + 5 * k.noise(400, 40, 1, 2.2)) ** 2
        * smooth(depth_px, 60, k.y)
    )
    return k.frame(flat("#ffffff", np.round(k.image()[..., 3] * fade * 48) / 48))


def foregrounds() -> Sheet:
    """The tower's top, the near ridge, and a bank behind it that melts into the fog."""
    frames = {
        "tower": _tower(),
        "ridge": _ground(4, 170, 20, True),
        "bank": _ground(6, 84, 9, False),
    }
    return Sheet([Tag(name, [frame]) for name, frame in frames.items()], mask=True, dither=False)


def blaze() -> Sheet:
    """Tongues of flame, cut out of paper. The noise scrolls one tile, so the loop has no seam."""
    x, y = grid(*BLAZE_SIZE)
    rise = (BLAZE_ROOT.imag - y) / 215
    girth = 66 * np.clip(1.08 - rise * 0.62, 0.05, 1)
    bends = noise(BLAZE_SIZE[0], LICK_TILE_PX, 200, 130, 2, 2.6)
    licks = noise(BLAZE_SIZE[0], LICK_TILE_PX, 44, 120, 3, 2.8)
    frames = []
    for step in range(BLAZE_FRAMES):
        risen = y + step / BLAZE_FRAMES * LICK_TILE_PX
        aside = x - BLAZE_ROOT.real + warp(bends, x, risen) * 17 * np.maximum(rise, 0)
        heat = 1 - (aside / girth) ** 2 - rise - (np.minimum(rise - 0.16, 0) / 0.23) ** 2
        heat += warp(licks, aside, risen) * (0.04 + 0.34 * np.maximum(rise, 0))
        heat -= 2 * smooth(0.8, 1.5, rise)
        frames.append(Frame(flat("#ffffff", np.round(smooth(0, 0.07, heat) * 7) / 7), BLAZE_ROOT))
    return Sheet([Tag("burn", frames)], mask=True, dither=False)
