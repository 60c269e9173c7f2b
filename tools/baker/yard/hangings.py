"""What the garrison left hanging or leaning. Whatever the air moves is a closed loop."""

from collections.abc import Callable

import numpy as np

from tools.baker.export import Sheet, Tag
from tools.baker.ink import Array, turn, warp
from tools.baker.scenery.fittings import chain, cloth
from tools.baker.scenery.masonry import arch
from tools.baker.scenery.plate import Air, Plate, develop, mirrored, outline, still, tone
from tools.baker.scenery.timber import barrel, beam, beams, wheel

LOOP_FRAMES = 40


def _stirred(k: Plate, img: Array, shift: Callable[[float], Array], fps: float) -> Sheet:
    """A loop of one picture, each pixel moved by `shift(phase)`."""

    def moved(phase: float) -> Array:
        z = k.x + 1j * k.y + k.pivot - shift(phase)
        return np.stack([warp(img[..., i], z.real, z.imag) for i in range(4)], -1)

    phases = np.arange(LOOP_FRAMES) * 2 * np.pi / LOOP_FRAMES
    return Sheet([Tag("stir", (k.frame(moved(p)) for p in phases), fps)], dither=False)


def banner() -> Sheet:
    """The house's shut eye, in rags. Pivoted at the middle of its pole."""
    k = Plate(-76, -12, 56, 250, 6)
    with k.inside(cloth(k, -34 + 0j, 34 + 0j, 236, tone(0.05))):
        for x in (-27, 27):
            k.stroke(x + outline("0,0 -5,94 -24,190"), 2, tone(0.4))
        k.ring(-3 + 46j, 24, [1, 5, 1], tone(0.6), 38, 142)
        for ray in turn(np.linspace(56, 124, 5)):
            k.stroke(-3 + 46j + ray * np.array([25, 38]), [3.2, 0.6], tone(0.6))
    for z in (-22 + 196j, 170j, -34 + 214j):
        k.stroke([z - 26j, z, z - 6 + 50j], [0, 5, 8], None)
    k.stroke([-44 + 0j, 44 + 0j], 5)
    img = develop(k, Air("#03070c", 60, 420, 0.4, 0.2))
    loose = np.clip(k.y / 236, 0, 1)
    return _stirred(k, img, lambda p: 8 * loose**1.4 * np.sin(p - loose * 4.5) + 0j, 14)


def pennant() -> Sheet:
    """A long swallowtail on a staff. Pivoted at the staff's foot."""
    k = Plate(-150, -150, 10, 4, 3)
    k.stroke([4j, -132j], [4, 2.4])
    k.poly(-130j + mirrored(outline("1,0 4,-5 .3,-17")))
    k.poly(outline("0,-126 -60,-120 -138,-113 -84,-109 -122,-100 -56,-100 0,-98"))
    img = develop(k, Air("#040a12", -1, 0, 0, 0.25))
    loose = np.clip(-k.x / 138, 0, 1)
    return _stirred(k, img, lambda p: 1j * loose * (9 * np.sin(p - loose * 8) + 10 * loose), 26)


def cage() -> Sheet:
    """An empty cage, swinging on its chain. Pivoted where it hangs."""
    k = Plate(-46, -6, 46, 170, 2)
    chain(k, 0j, 66j)
    for w in (50, 32, 12):
        k.stroke(arch(160j, w, 96, pointed=False), 2.4, n=1)
    for y in (92, 126, 158):
        k.box(-26, y, 52, 3.4)
    img = develop(k, Air("#040a12", -1, 0, 0, 0.25))
    return _stirred(k, img, lambda p: (k.x + 1j * k.y) * 0.045j * np.sin(p), 14)


def arms() -> Sheet:
    """A rack of pikes, a cask and a wheel, deep in the fog of the back lane."""
    k = Plate(-130, -210, 140, 10, 11)
    beams(k, "-70,10 -68,-96 62,10 60,-96 -80,-84 72,-86 -74,-30 66,-30", 6)
    for i, x in enumerate(range(-52, 52, 17)):
        with k.at(complex(x), k.rng.uniform(0.85, 1.05), k.rng.normal(0, 4)):
            beam(k, 10j, -160j, 3)
            k.poly(-160j + mirrored(outline("1,2 4,-8 .3,-30")))
            if i % 2:
                k.poly(outline("0,-156 14,-166 17,-150 13,-138 0,-148 -11,-154"))
    barrel(k, 104 + 4j, 46, 62)
    wheel(k, -92 - 28j, 31, 10)
    return still(k.frame(develop(k, Air("#1b3648", -260, 10, 0.66, 0.1))))
