"""What rooms are built of: walls, rafters, windows, the door, stairs, hatches and fires."""

from itertools import pairwise

import numpy as np

from tools.baker.ink import Array, spline, turn
from tools.baker.insides.room import Paint, Room, pigment
from tools.baker.scenery.fittings import cobweb, slack
from tools.baker.scenery.masonry import arch, resampled, stonework, voussoirs
from tools.baker.scenery.plate import outline, rectangle, tone
from tools.baker.scenery.timber import boards

RISERS = 13
STAIR_TIMBER = tone(0.11)


def limed_stone(k: Room, shape: Array, course: float, value: float, wash: float = 0.4) -> None:
    """A stone wall under enough old limewash to keep its joints quiet."""
    stonework(k, shape, course, value * 1.08)
    k.poly(shape, tone(value * 1.06), alpha=wash)


def spalls(k: Room, places: str) -> None:
    """Plaster fallen away from the stones, with cracks running from it."""
    for z in outline(places):
        rim = turn(np.arange(16) * 22.5) * k.rng.uniform(0.65, 1.15, 16) * k.rng.uniform(20, 30)
        patch = z + rim.real * 1.4 + 1j * rim.imag
        k.poly(patch + 2j, tone(0.68))
        stonework(k, patch, 11, 0.46)
        for start in patch[::5]:
            steps = turn(np.angle(start - z, deg=True) + k.rng.normal(0, 42, 7)) * 8
            k.stroke(start + np.r_[0, np.cumsum(steps)], [1.8, 0.2], tone(0.26), n=1)


def veil(k: Room, a: complex, b: complex, sag: float) -> None:
    """Sixty years of cobweb, slung between two points and heavy with dust."""
    for depth in k.rng.uniform(0.3, 1, 4) * sag:
        line = slack(a, b + k.rng.normal(0, 12), depth)
        k.poly(line, tone(0.9), alpha=0.07)
        k.stroke(line, 0.8, tone(0.95), n=1, alpha=0.55)
        for z in k.rng.choice(line, 3):
            rag = k.jitter(z + 1j * np.linspace(0, k.rng.uniform(10, 50), 4), 1.2)
            k.stroke(rag, [2.4, 0.6, 0.2], tone(0.9), alpha=0.45)


def timbers(k: Room, ends: str, width: float, value: float = 0.22) -> None:
    """A grained, pegged beam between each pair of points."""
    for a, b in outline(ends).reshape(-1, 2):
        line = k.jitter(np.linspace(a, b, 4), 0.9)
        k.stroke(line + 3 + 4j, width, alpha=0.3, blur=4)
        k.stroke(line, width * k.rng.uniform(0.9, 1.1, 4), tone(value))
        k.stroke(line - width * (0.36 + 0.36j), [0.4, 1.8, 0.6, 1.6, 0], tone(value + 0.22))
        k.stroke(k.jitter(line, width * 0.12), [0, 1.2, 0, 1, 0], tone(value * 0.5))
        for z in line[1:3]:
            k.disc(z, 1.6, tone(value * 0.4))


def soot(k: Room, at: complex, r: float, strength: float) -> None:
    """A soft stain."""
    k.disc(at, r, alpha=strength, blur=r * 0.5, atop=True)


def window(k: Room, shape: Array, pane: float = 26, moon: complex | None = None) -> None:
    """A window on the night: fog, pines and perhaps the moon, behind leaded glass."""
    rng = k.rng
    x, y, w, h = shape.real.min(), shape.imag.min(), np.ptp(shape.real), np.ptp(shape.imag)
    rim = np.r_[shape, shape[:2]]
    k.stroke(rim, 26, tone(0.62), n=1, alpha=0.6, blur=2)
    k.poly(shape, tone(0.82))
    k.panes.poly(shape)
    with k.inside(shape):
        k.box(x - 20, y - 30, w + 40, h * 0.45 + 30, tone(0.56), blur=h * 0.2)
        if moon is not None:
            k.disc(moon, 30, tone(0.9), blur=15)
            k.disc(moon, 20, tone(1))
        for value, tall in ((0.62, 0.5), (0.42, 0.3)):
            for foot in rng.uniform(x, x + w, int(w / 13)) + 1j * (y + h):
                high = h * tall * rng.uniform(0.5, 1)
                for t in np.linspace(0, 0.8, 6):
                    bough = outline("-.24,0 0,-.3 .24,0") * high * (1 - t * 0.7)
                    k.poly(foot - 1j * high * t + bough, tone(value))
        for left in np.linspace(x, x + w, max(2, round(w / pane)) + 1)[1:-1]:
            k.box(left - 1.5, y, 3, h, tone(0.08))
        for top in np.linspace(y, y + h, max(1, round(h / pane / 1.3)) + 1)[1:-1]:
            k.box(x, top - 1.2, w, 2.4, tone(0.08))
        crack = complex(x + w * rng.random(), y + h * rng.uniform(0.4, 0.9))
        for way in turn(rng.uniform(0, 360, 5)):
            k.stroke(crack + outline("0,0 9,1 19,-1") * way, [0.9, 0.2], tone(0.2))
    for a, b in zip(shape, np.roll(shape, 1), strict=True):
        k.stroke([a, b], 7, tone(0.12), n=1)
        k.disc(a, 3.5, tone(0.12))
    k.plank(x - 12, y + h, x + w + 12, 9, 0.3)


def front_door(k: Room, head: str) -> None:
    """The door from within: ledged, braced and unbarred, with the moon in its cracks."""
    if head == "flat":
        opening = rectangle(-80, -312, 80, 0)
        timbers(k, "-88,0 -88,-318 88,0 88,-318 -104,-322 104,-322", 15, 0.26)
    else:
        opening = arch(0j, 160, 312, head == "pointed")
        voussoirs(k, opening, 19, 0.47)
    boards(k, opening, 23, 0.45)
    with k.inside(opening):
        timbers(k, "-70,-62 66,-212 -76,-50 76,-50 -76,-224 76,-224", 15, 0.37)
        k.stroke(np.r_[opening, opening[0]], 12, n=1, blur=5, alpha=0.6)
        for x in (-57, 12, 35):
            top = k.rng.uniform(-300, -150)
            k.stroke([x + 1j * top, x + 1j * (top + 120)], [0, 1.8, 0], tone(0.95))
        k.box(-76, -3, 152, 3, tone(1), blur=1.2)
    for y in (-50j, -224j):
        k.rod(y, "82,0 30,0 -14,0", [8, 5, 3], 0.16)
        k.ring(y - 20, 6, 2.6, tone(0.16))
    k.rods(-142j, "-88,0 -46,-3 -72,-11 -72,9", 4.5, 0.13)
    k.ring(-54 - 124j, 8, 2.6, tone(0.13))


def stairs(k: Room) -> None:
    """Every flight, open-trodden so the wall shows through; each tread is centred on its line."""
    k.next_layer()
    for foot, head in k.plan.flights:
        step = (head - foot) / RISERS
        k.stroke([foot + 13j, head + 13j], 13, STAIR_TIMBER, n=1)
        for z in foot + step * np.arange(1, RISERS + 1):
            half = abs(step.real) / 2 + 3
            k.poly(z + np.array([-half + 4j, half + 4j, 17j]), STAIR_TIMBER)
            k.plank(z.real - half, z.imag, z.real + half, 7, tone(0.4))
        posts = foot + step * np.array([0.6, 4.6, 8.6, 12.8])
        posts = posts[posts.imag > 130] if foot.imag else posts
        for z in posts:
            k.stroke([z + 8j, z - 112j], [6, 4, 6, 3, 6], STAIR_TIMBER)
            k.disc(z - 116j, 5.5, STAIR_TIMBER)
        for a, b in pairwise(posts - 104j):
            k.stroke([a, (a + b) / 2 + 13j, b], 2.8, STAIR_TIMBER)


def hatch(k: Room, hinge: float, deg: float) -> None:
    """A trapdoor thrown back on its hinge."""
    left, right = k.plan.hatchway
    k.plank(left, 0, right, 8, 0.08)
    for x in np.linspace(left + 8, right - 8, 9):
        k.disc(x + 4j, 1.4, tone(0.7))
    with k.at(complex(hinge), 1, deg):
        boards(k, outline("-14,0 -14,-112 16,-104 16,0"), 10, 0.26)
        k.rods(0j, "-15,-22 17,-20 -15,-88 17,-82", 6, 0.1)
        k.ring(1 - 56j, 8, 2.6, tone(0.7))


def webs(k: Room, corners: str) -> None:
    """A cobweb and its loose strands in each upper corner, spreading toward the room's middle."""
    for z in outline(corners):
        left = z.real < (k.plan.left + k.plan.right) / 2
        cobweb(k, z, k.rng.uniform(56, 84), 0 if left else 90)
        for reach in k.rng.uniform(50, 120, 2) * (1 if left else -1):
            k.stroke([z + 44j, z + reach * 0.6 + 40j, z + reach], 0.7, tone(0.85), alpha=0.45)


def litter(k: Room, left: float, right: float, y: float, paint: Paint, long: float = 14) -> None:
    """Straw, scale or crumbs drifted along a floor."""
    for x in k.rng.triangular(left, (left + right) / 2, right, int((right - left) * 0.9)):
        heap = long * np.sin(np.pi * (x - left) / (right - left))
        z, wisp = complex(x, y - k.rng.uniform(0, heap)), long / 2 * turn(k.rng.normal(0, 30))
        k.stroke([z - wisp, z + wisp], 1.3, pigment(paint) * k.rng.uniform(0.5, 1.4), n=1)


def hearth_fire(k: Room, bed: complex, w: float, h: float) -> None:
    """Cold cinders, and on the lamps the fire they will be."""
    k.fire = bed - 0.4j * h
    for colour, size in (("#a82804", 1), ("#f4701a", 0.72), ("#ffc860", 0.42)):
        for x in np.linspace(-0.4, 0.4, 7) * w * size**0.5:
            tall = h * size * k.rng.uniform(0.65, 1) * (1 - abs(x) / w)
            tongue = bed + x - 1j * tall * np.linspace(0, 1, 4) + k.rng.normal(0, 2.6, 4)
            k.lamps.stroke(tongue, [w * 0.2, w * 0.24, w * 0.1, 0], colour, blur=1.2)
    for z in bed + k.rng.normal(0, w * 0.25, 14) - 1j * h * k.rng.uniform(0.5, 1.3, 14):
        k.lamps.stroke([z, z + 5j], [2, 0.3], "#ffbd4a")
    for z in k.jitter(resampled(spline(bed + outline("-.44,0 0,-.12 .44,0") * w), 3), 2.4):
        cinder = z + turn(np.arange(5) * 72) * k.rng.uniform(2.5, 5.5, 5)
        k.poly(cinder, tone(k.rng.uniform(0.08, 0.42)))
        k.lamps.poly(cinder, "#581402", alpha=0.8)
