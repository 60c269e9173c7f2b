"""The windlass, the last gate and the light beyond it, which the game moves and draws itself.

The ironwork is drawn at 150 pixels to the metre.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.ink import Array, flat, ramp, smooth, spline, turn, wave
from tools.baker.scenery.fittings import chain
from tools.baker.scenery.masonry import arch
from tools.baker.scenery.plants import Growth, branch, grass, level
from tools.baker.scenery.plate import Air, Plate, develop, mirrored, outline, still, tone
from tools.baker.scenery.timber import beam, beams

AXLE = -157.5j
CRANK_PX = 75
PAWL_HINGE = AXLE + 62 - 52j
DOOR = arch(0j, 210, 300)
FIRST_LIGHT = [(0, "#e0935a"), (0.5, "#f7b877"), (0.8, "#ffd99a"), (1, "#fff3d0")]
IRON = Air("#05080c", 0, 1, 0, 0.5)


def cog(k: Plate, hub: complex, r: float, teeth: int, value: float) -> None:
    """A spoked wheel with square teeth."""
    for shift, colour in ((-1 - 1.5j, tone(value + 0.4)), (0j, tone(value))):
        z = hub + shift
        k.ring(z, r * 0.86, r * 0.17, colour, b=365)
        for ray in turn(np.arange(teeth) * 360 / teeth):
            k.stroke(
                z + ray * np.array([r * 0.88, r + 7]), [r * 3.8 / teeth, r * 2.2 / teeth], colour
            )
        for ray in turn(np.arange(6) * 60 + 10):
            k.stroke([z, z + ray * r * 0.85], [r * 0.15, r * 0.1], colour)
        k.disc(z, r * 0.22, colour)
    k.disc(hub, r * 0.08, tone(value + 0.35))


def windlass() -> Sheet:
    """The frame, the drum and the chain that runs over two pulleys to the gate."""
    k = Plate(-130, -610, 640, 4, 4)
    first, second = 150 - 530j, 560 - 530j
    chain(k, AXLE - 24 - 14j, first - 22 - 8j, link=11)
    chain(k, first - 24j, second - 24j, 14, 11)
    for pulley in (first, second):
        beam(k, pulley, pulley - 78j, 12)
        k.disc(pulley, 24, tone(0.1))
        k.ring(pulley, 16, 2.5, tone(0.5))
        k.disc(pulley, 5, tone(0.6))
    beams(k, "-84,0 -6,-170 84,0 6,-170 -112,-8 112,-8", 19)
    beams(k, "-58,-60 58,-60 70,-8 62,-222", 13)
    k.disc(AXLE, 36, tone(0.2))
    for r in (18, 26, 33):
        k.ring(AXLE, r, 3, tone(0.02))
    for bolt in outline("-56,-60 56,-60 -80,-10 80,-10"):
        k.disc(bolt, 3.4, tone(0.6))
    return still(k.frame(develop(k, IRON), pawl=PAWL_HINGE))


def crank() -> Sheet:
    """The ratchet wheel, with its handle straight up. Pivoted on the axle."""
    k = Plate(-66, -92, 66, 66, 5)
    rays = turn(np.arange(14) * 360 / 14)
    teeth = np.stack([rays * 46, rays * 59], 1).ravel()
    k.poly(teeth, tone(0.6), [36 * turn(np.arange(40) * 9)])
    k.poly(teeth * 0.95, tone(0.14), [38 * turn(np.arange(40) * 9)])
    for ray in turn(np.arange(5) * 72 - 90):
        k.stroke([0j, ray * 42], [10, 6], tone(0.3))
    for grow, value in ((3, 0.02), (0, 0.62)):
        k.stroke([0j, -1j * CRANK_PX], [11 + grow, 7 + grow], tone(value))
        k.disc(-1j * CRANK_PX, 8 + grow, tone(value))
        k.disc(0j, 10 + grow, tone(value))
    k.box(-4, -4, 8, 8)
    return still(k.frame(develop(k, IRON)))


def pawl() -> Sheet:
    """The catch, pointing left, as it lies in the teeth. Pivoted on its hinge."""
    k = Plate(-66, -18, 28, 20, 6)
    hook = outline("22,-3 0,-9 -30,-11 -54,-5 -59,13 -45,3 -26,0 0,8 22,3")
    k.poly(hook, tone(0.5))
    k.stroke(np.r_[hook, hook[0]], 2.4, n=1)
    k.disc(0j, 4.5)
    return still(k.frame(develop(k, IRON)))


def last_gate() -> Sheet:
    """A spiked grating as tall as the room, all ink so that it vanishes into the vault."""
    k = Plate(-76, -610, 76, 4, 7)
    for x in np.linspace(-60, 60, 5):
        k.poly(x + mirrored(outline(".5,0 8,-30 4.5,-36 4.5,-606")))
    for y in range(-590, -50, 66):
        k.box(-70, y, 140, 10)
        for x in np.linspace(-60, 60, 5):
            k.poly(complex(x, y + 5) + 12 * turn(np.arange(4) * 90))
    return Sheet(still(k.frame(k.image())).tags, mask=True)


def _beyond_the_door(k: Plate) -> Array:
    """How bright the doorway is: sky, two hills and a spray of leaves."""
    with k.inside(DOOR):
        k.poly(DOOR, tone(0.72))
        k.disc(40 - 100j, 110, tone(1), blur=50)
        for y, value in ((-92, 0.66), (-50, 0.46)):
            hill = spline(k.jitter(np.linspace(-140, 140, 6) + 1j * y, 9))
            k.poly(np.r_[hill, 140, -140], tone(value))
        for x in (-96, -80, -62, 70, 92):
            k.poly(x - 40j + mirrored(outline("9,0 4,-16 6,-16 0,-42")), tone(0.46))
        branch(k, -90 - 270j, 30, 130, 6, Growth(0.6, 0, 50))
        grass(k, level, k.rng.uniform(-105, 105, 60), 30)
    return np.asarray(k.image()[..., 0])


def daybreak() -> Sheet:
    """The morning in the last doorway, and its light fanning in. At 100 pixels to the metre."""
    k = Plate(-960, -440, 260, 60, 8)
    from_sun = k.x + 1j * k.y - (100 - 190j)
    deg = np.angle(-from_sun, deg=True)
    rays = np.interp(deg, np.linspace(-180, 180, 720), wave(720, 40, 3, 2.0))
    fan = smooth(46, 4, np.abs(deg + 10)) * smooth(1040, 40, np.abs(from_sun)) * (0.3 + 0.07 * rays)
    halo = 0.3 * np.exp(-((k.x / 170) ** 2) - ((k.y + 130) / 200) ** 2)
    pool = 0.35 * np.exp(-(((k.x + 140) / 380) ** 2) - (k.y / 12) ** 2)
    spill = (fan * smooth(60, -120, k.x) + halo) * smooth(12, -4, k.y) + pool
    spill *= smooth(-440, -340, k.y) * smooth(260, 140, k.x) * smooth(-960, -800, k.x)
    light = 1 - (1 - spill.clip(0, 1)) * (1 - _beyond_the_door(k))
    return still(k.frame(flat(ramp(light, FIRST_LIGHT), light)))
