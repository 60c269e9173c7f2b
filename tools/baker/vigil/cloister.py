"""The cloister: a night sky for its back wall, and the arcades and ruin that stand before it."""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import Array, smooth, turn, warp
from tools.baker.places.arcades import clustered, foiled, haze
from tools.baker.places.paper import cut, greys, sheet_of
from tools.baker.scenery.masonry import arch, stonework, voussoirs
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.undercroft.carving import moulding, mourner

SKY_PX = 640, 288  # 20 m by 9 m
BAY_PX = 275
STOREY_PX = 330
EAVES_PX = 668
STONE = 0.27
MOON_PX = 150
ROSE = -500j, 142  # its middle and radius


def sky() -> Frame:
    """Banks of cloud, which pale into fog at the ground. It repeats sideways."""
    k = Plate(0, -SKY_PX[1], SKY_PX[0], 0, 1)
    bent = k.y + 7 * k.noise(110, 60, 2, 2.2)
    clouds = smooth(-0.1, 0.9, warp(k.noise(170, 20, 1, 1.7), k.x, bent))
    value = 0.92 - 0.34 * smooth(-40, -260, k.y) - 0.3 * clouds * smooth(-90, -190, k.y)
    return k.frame(greys(value, np.ones_like(value)))


def moon() -> Frame:
    """A full moon, pivoted on its middle."""
    k = Plate(-MOON_PX - 4, -MOON_PX - 4, MOON_PX + 4, MOON_PX + 4, 2)
    seas = smooth(0, 1.1, k.noise(150, 130, 1, 1.6))
    return k.frame(greys(1 - 0.16 * seas, MOON_PX - np.hypot(k.x, k.y)))


def _pierce(k: Plate, holes: list[Array]) -> None:
    """Cuts openings, each with a pale chamfer."""
    for hole in holes:
        k.stroke(np.r_[hole, hole[:1]], 7, tone(STONE * 1.55), n=1)
    for hole in holes:
        k.poly(hole, None)


def _storey(k: Plate, floor: float, tall: float, lights: int) -> None:
    """One pointed arch, filled with tracery that stays above a figure's head."""
    wide = BAY_PX - 58
    opening = arch(1j * floor, wide, tall)
    voussoirs(k, opening, 15, STONE * 1.25)
    k.poly(opening, tone(STONE * 0.8))
    step = wide / lights
    heads = tall - wide * (0.34 if lights > 1 else 0.06)
    xs = (np.arange(lights) - (lights - 1) / 2) * step
    holes = [arch(complex(x, floor), step - 9, heads) for x in xs]
    _pierce(k, holes + (foiled(1j * (floor - tall + 52), 33, 4) if lights > 1 else []))
    for side in (-1, 1) if lights == 1 else ():
        cusp = outline("104,112 62,96 78,62 72,40 110,40")
        with k.inside(opening):
            k.poly(side * cusp.real + 1j * (cusp.imag + floor - tall), tone(STONE * 1.1))


def bay() -> Frame:
    """Two storeys of arcade under a tiled roof, 2.5 m wide, pivoted under its middle."""
    half = BAY_PX / 2 + 1
    k = Plate(-176, -EAVES_PX - 130, 176, 0, 3)
    stonework(k, rectangle(-half, -EAVES_PX, half, 0), 24, STONE)
    _storey(k, 0, 292, 1)
    _storey(k, -STOREY_PX, 300, 2)
    k.box(-half, -EAVES_PX - 96, 2 * half, 96, tone(0.07))
    for row, y in enumerate(range(-EAVES_PX - 84, -EAVES_PX, 16)):
        for x in (np.arange(11) + row % 2 / 2) * 25 - half:
            k.ring(complex(x + 12, y), 11, [0.5, 2.6, 0.5], tone(0.22), 10, 170)
    for x in np.linspace(-110, 110, 5):
        k.poly(complex(x, -EAVES_PX - 95) + mirrored(outline("9,0 3,-10 8,-17 0,-29")), tone(0.07))
    for y in (-EAVES_PX, -STOREY_PX):
        moulding(k, complex(-half, y), complex(half, y), 14, STONE * 1.3)
    for x in (-BAY_PX / 2, BAY_PX / 2):
        for floor, tall in ((0, 176), (-STOREY_PX, 170)):
            with k.at(1j * floor):
                clustered(k, x, 42, tall, STONE * 1.5)
    return cut(k)


def far_walk() -> Frame:
    """The walk across the garth: 5 m of small arches under a roof, deep in the fog."""
    k = Plate(-276, -330, 276, 0, 4)
    haze(k, rectangle(-276, -250, 276, 0), 0.8, 0.5)
    haze(k, rectangle(-276, -318, 276, -250), 0.42, 0.34)
    for x in np.linspace(-220, 220, 5):
        for aside in (-21, 21):
            haze(k, arch(x + aside - 40j, 34, 140), 0.92, 0.74)
        for lobe in foiled(x - 200j, 15, 3):
            k.poly(lobe, tone(0.7))
        k.poly(x + 55 + mirrored(outline("8,0 8,-230 0,-262")), tone(0.52), alpha=0.6, atop=True)
    return cut(k)


def ruin() -> Frame:
    """The gable of a fallen chapter house. Its rose is open, for the moon to stand in."""
    k = Plate(-400, -860, 400, 0, 5)
    middle, radius = ROSE
    top = "-372,0 -366,-300 -338,-332 -330,-452 -290,-470 -286,-560 -232,-596 -170,-700 0,-846"
    broken = "70,-790 84,-742 150,-716 162,-640 226,-604 240,-520 300,-486 312,-380 364,-346 374,0"
    stonework(k, outline(f"{top} {broken}"), 27, STONE * 0.8)
    rim = middle + radius * turn(np.linspace(0, -360, 61))
    voussoirs(k, rim, 24, STONE * 1.1)
    k.disc(middle, radius, tone(0.05))
    for deg in range(15, 360, 30):
        with k.at(middle, 1, deg):
            k.blob(outline("-5,-42 5,-42 17,-84 22,-112 0,-135 -22,-112 -17,-84"), None)
            k.disc(130 * turn(-75), 6, None)
    for lobe in foiled(middle, 33, 6):
        k.poly(lobe, None)
    for x in (-242, 0, 242):  # one behind each plinth
        opening = arch(complex(x), 190, 300 if not x else 276)
        voussoirs(k, opening, 16, STONE * 1.25)
        k.poly(opening, None)
    for x in (-121, 121):
        clustered(k, x, 40, 170, STONE * 1.5)
    ivy(k, outline("-350,-250 -300,-400 -250,-520 -170,-660"), 34)
    ivy(k, outline("340,-280 270,-420 200,-560"), 30)
    return cut(k)


def statue() -> Frame:
    """A mourner on a tall pedestal, too high to be taken for a sleeper."""
    k = Plate(-70, -520, 70, 0, 6)
    haze(k, mirrored(outline("46,0 46,-40 32,-56 30,-250 48,-272 48,-290")), 0.5, 0.2)
    mourner(k, -288j, 210, 0.2)
    return cut(k)


def sheet() -> Sheet:
    """All of them."""
    return sheet_of({draw.__name__: draw for draw in (sky, moon, bay, far_walk, ruin, statue)})
