"""What is walked on or bars the way: plates, planks, bridges, portcullises, doors and grilles.

Whatever a map may give any length is a tile. It points right, and is pivoted on its left end.
"""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.ink import Array, turn
from tools.baker.scenery.masonry import arch, resampled
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle
from tools.baker.things.joinery import (
    DARK_IRON,
    DARK_OAK,
    IRON,
    OAK,
    PALE_OAK,
    ROT,
    STEEL,
    STONE,
    block,
    board,
    circle,
    finished,
    piece,
    rivet,
    rod,
    shaded,
    strap,
    tags,
)

TILE_PX = 75
BARS_X = (-48, -16, 16, 48)
BAR_IRON = shaded(STEEL, 0.3)


def barriers() -> Sheet:
    """The door and the muster's doorway are 3 m high, and pivoted on the floor."""
    frames = tags(
        plate=_plate(),
        plate_edge=_plate_edge(),
        plate_end=_plate_end(),
        planks_stub=_stub(),
        plank_shard=_shard(),
        bridge=_bridge(),
        bridge_hinge=_hinge(),
        portcullis=_portcullis(),
        portcullis_foot=_portcullis_foot(),
        portcullis_lintel=_lintel(),
        grille=_grille(),
        barred_door=_door(),
        barred_door_burst=_burst_door(),
        muster=_muster(),
    )
    return Sheet([*frames, Tag("planks", [_planks(seed) for seed in range(4)])], dither=False)


def _tile(top: int, bottom: int, seed: int) -> Plate:
    """A plate one pixel longer than a tile at each end, so that neighbours overlap."""
    return Plate(-1, top, TILE_PX + 1, bottom, seed)


def _plate() -> Frame:
    """The top is seen from a little above, so that it lies under both lanes."""
    k = _tile(-34, 2, 1)
    k.box(-4, -32, 90, 56)
    k.box(-4, -29, 90, 28, shaded(STEEL, 0.42))
    for x in np.arange(-2, 5) * TILE_PX / 2:
        for lean in (-1, 1):
            k.stroke([complex(x, -29), complex(x + lean * TILE_PX / 2, -1)], 2, DARK_IRON)
    return k.frame(k.image())


def _plate_edge() -> Frame:
    k = _tile(-4, 26, 1)
    piece(k, rectangle(-10, 0, 90, 20), STEEL)
    for x in (19, 56):
        rivet(k, complex(x, 10))
    return k.frame(k.image())


def _plate_end() -> Frame:
    k = Plate(-14, -42, 14, 44, 2)
    piece(k, rectangle(-8, -36, 8, 38), IRON)
    for y in (-26, 2, 28):
        rivet(k, 1j * y)
    return finished(k)


def _planks(seed: int) -> Frame:
    k = Plate(-6, -16, TILE_PX + 6, 70, 10 + seed)
    for x in k.rng.uniform(6, 70, 4):
        drop = np.array([0, 14j, 26j, 40j]) * k.rng.uniform(0.4, 1.1)
        k.stroke(k.jitter(x + 24j + drop, 1.5), [5, 2.5, 0.4], shaded(ROT, 0.3))
    under = outline("-3,17 20,16 48,18 78,17 78,30 58,28 52,22 44,31 24,27 14,32 -3,30")
    piece(k, k.jitter(under, 1.0), shaded(DARK_OAK, 0.1))
    for x in (2, 27, 52):
        if (seed, x) in {(1, 27), (3, 52)}:
            piece(k, x + outline("0,5 7,1 9,8 15,4 14,15 0,15"), shaded(ROT, 0.2), 2.2)
            continue
        end = outline("0,0 8,1 10,5 13,0 21,0 21,15 13,13 0,15") * turn(k.rng.normal(0, 7))
        piece(k, x + k.jitter(end, 0.9), shaded("#a3a585", k.rng.uniform(0, 0.35)), 2.2)
    x = k.rng.uniform(14, 60)
    for dx, size in ((0, 6), (9, 4)):
        k.poly(circle(complex(x + dx, 31 + dx / 3), size, 0.5), "#cfd8c0")
    return finished(k)


def _stub() -> Frame:
    k = Plate(-8, -10, 66, 70, 3)
    with k.at(0j, 1, 24):
        piece(k, outline("0,15 44,16 30,21 58,25 34,27 40,32 4,31"), DARK_OAK)
        piece(k, outline("0,0 34,0 24,5 46,8 26,10 32,15 2,14"), "#a3a585")
    return finished(k)


def _shard() -> Frame:
    k = Plate(-40, -12, 40, 12, 4)
    piece(k, outline("-34,-5 22,-6 14,-2 36,1 20,3 25,6 -26,6 -20,1"), PALE_OAK, 2.2)
    return k.frame(k.image())


def _bridge() -> Frame:
    """A deck on an open truss, since light passes a raised bridge."""
    k = _tile(-6, 70, 5)
    for a, b in outline("0,14 37.5,58 37.5,58 75,14").reshape(-1, 2):
        board(k, a, b, 9, OAK)
    board(k, -20 + 59j, 95 + 59j, 13, OAK)
    board(k, -20 + 18j, 95 + 18j, 9, DARK_OAK)
    for x in (0, 25, 50):
        piece(k, rectangle(x + 1.5, 0, x + 23.5, 14), shaded(PALE_OAK, k.rng.uniform(0, 0.2)), 2.4)
    rivet(k, 37.5 + 58j)
    return k.frame(k.image())


def _hinge() -> Frame:
    k = Plate(-32, -32, 32, 32, 6)
    piece(k, circle(0j, 26), IRON)
    for ray in turn(np.arange(6) * 60):
        rivet(k, ray * 18, 2.4)
    piece(k, circle(0j, 9), STEEL)
    return finished(k)


def _portcullis() -> Frame:
    """A tile that points up, from its pivot."""
    k = Plate(-66, -TILE_PX - 1, 66, 1, 7)
    for x in BARS_X:
        rod(k, [complex(x, 10), complex(x, -90)], 9.0, BAR_IRON)
    for y in (-19, -56):
        strap(k, complex(-60, y), complex(60, y), 9, 0)
        for x in BARS_X:
            rivet(k, complex(x, y))
    return k.frame(k.image())


def _portcullis_foot() -> Frame:
    k = Plate(-66, -TILE_PX - 1, 66, 6, 8)
    for x in BARS_X:
        rod(k, [complex(x, -30), complex(x, -90)], 9.0, BAR_IRON)
        piece(k, x + mirrored(outline("4,-42 11,-34 0.5,2")), shaded(STEEL, -0.2))
    strap(k, -62 - 56j, 62 - 56j, 15, 0)
    for x in BARS_X:
        rivet(k, complex(x, -56))
    return k.frame(k.image())


def _lintel() -> Frame:
    """The stone that the bars rise into, pivoted under its middle."""
    k = Plate(-100, -100, 100, 40, 9)
    for side in (-1, 1):
        corbel = outline("66,-2 90,-2 90,12 80,30 66,34")
        piece(k, corbel.real * side + 1j * corbel.imag, shaded(STONE, 0.3))
    block(k, -92, -92, -2, -58)
    block(k, 2, -92, 92, -58)
    block(k, -92, -56, 92, 0)
    k.poly(rectangle(-78, -50, 78, -6), DARK_IRON)
    return finished(k)


def _grille() -> Frame:
    """Thin and open, unlike a portcullis: light passes it."""
    k = _tile(-30, 30, 11)
    for x in np.arange(-1, 3) * TILE_PX / 2:
        for lean in (-22, 22):
            rod(k, [complex(x, -lean), complex(x + TILE_PX / 2, lean)], 3.0, BAR_IRON)
    for y in (-23, 23):
        rod(k, [complex(-10, y), complex(90, y)], 5.5, BAR_IRON)
    return k.frame(k.image())


def _door_frame(k: Plate) -> None:
    for x in (-84, 84):
        for y in range(0, 420, 60):
            wide = 14 + 5 * (y // 60 % 2)
            block(k, x - wide, -y - 58, x + wide, -y)
    block(k, -104, -456, 104, -420)


def _door() -> Frame:
    k = Plate(-120, -462, 120, 6, 12)
    for x in np.linspace(-56, 56, 5):
        board(k, complex(x, 0), complex(x, -424), 27)
    for y in (-46, -378):
        strap(k, complex(-70, y), complex(70, y), 17, 5)
    k.stroke(outline("8,-330 -2,-296 10,-262 -4,-214 6,-170 -6,-110"), [0.5, 6, 5, 0.5], n=1)
    _door_frame(k)
    for a, b in outline("-110,-150 110,-142 -110,-268 110,-276").reshape(-1, 2):
        board(k, a, b, 30, PALE_OAK)
        for share in (0.2, 0.8):
            at = a + (b - a) * share
            strap(k, at - 25j, at + 25j, 15)
    return finished(k)


def _splintered(foot: complex, high: float, wide: float) -> Array:
    jags = outline("-.5,0 -.5,-.82 -.25,-1 -.1,-.8 .15,-.93 .28,-.72 .5,-.8 .5,0")
    return np.asarray(foot + jags.real * wide + 1j * jags.imag * high)


def _burst_door() -> Frame:
    k = Plate(-200, -462, 200, 8, 12)
    for x, low, high in ((-56, 150, 130), (-28, 40, 84), (0, 0, 50), (28, 0, 96), (56, 90, 170)):
        piece(k, _splintered(complex(x, -424), -high, 26), shaded(OAK, 0.15))
        if low:
            piece(k, _splintered(complex(x, 0), low, 26), shaded(OAK, 0.15))
    _door_frame(k)
    for at, deg, long in ((-92 - 272j, 158, 110), (96 - 146j, -160, 96), (60 - 8j, 86, 130)):
        with k.at(at, 1, deg):
            piece(k, _splintered(0j, long, 26), PALE_OAK)
    with k.at(-70 - 6j, 1, -84):
        piece(k, _splintered(0j, 120, 20), OAK)
    return finished(k)


def _muster() -> Frame:
    k = Plate(-160, -460, 160, 6, 13)
    opening = arch(0j, 220, 400)
    k.poly(opening)
    for step, y in enumerate((-10, -26, -39, -49)):
        k.box(-104 + 9 * step, y, 208 - 18 * step, 4, shaded(STONE, 0.4 + 0.15 * step))
    line = resampled(opening, 46)
    out = 1j * np.gradient(line) / np.abs(np.gradient(line))
    for at in range(len(line) - 1):
        deep = 30 + 10 * (at % 2)
        inner, outer = line[at : at + 2], line[at : at + 2] + out[at : at + 2] * deep
        piece(k, np.r_[inner, outer[::-1]], shaded(STONE, k.rng.uniform(0.1, 0.4)))
    return finished(k)
