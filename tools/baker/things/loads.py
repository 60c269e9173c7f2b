"""What is pushed, dropped or looked into: the cart, the three weights and the cradle."""

import numpy as np

from tools.baker.export import Frame, Sheet
from tools.baker.ink import Array, spline, turn
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle
from tools.baker.things.joinery import (
    DARK_IRON,
    DARK_OAK,
    IRON,
    OAK,
    PALE_OAK,
    STEEL,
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

WHEEL_PX = 42
BRONZE = "#5d7f78"  # green with age, so that it is never taken for brass
WAX = "#d9d4c0"
TICKING = "#6f8aa6"
LINEN = "#c9cfcc"


def loads() -> Sheet:
    """Each is pivoted under its middle, and the wheel on its hub. A rope is tied at `hook`."""
    frames = tags(
        cart=_cart(),
        cart_wheel=_wheel(),
        weight=_weight(),
        bell=_bell(),
        chandelier=_chandelier(),
        cradle=_cradle(is_open=False),
        cradle_open=_cradle(is_open=True),
    )
    return Sheet(frames, dither=False)


def _cask_end(k: Plate, middle: complex, radius: float) -> None:
    piece(k, circle(middle, radius), IRON)
    piece(k, circle(middle, radius - 5), DARK_OAK, 1.5)
    head = circle(middle, radius - 10)
    with k.inside(head):
        k.poly(head)
        across = turn(k.rng.uniform(-25, 25))
        for x in np.linspace(-0.62, 0.62, 4) * radius:
            top, foot = middle + across * (x + np.array([-1j, 1j]) * radius)
            board(k, top, foot, radius * 0.4, PALE_OAK)
        k.ring(middle + 3 + 4j, radius - 4, 9, alpha=0.45)
    piece(k, circle(middle + radius * 0.36j, 4.5), DARK_OAK, 2)


def _cask_side(k: Plate, middle: complex, half_long: float, radius: float) -> None:
    along = np.linspace(-1, 1, 17)

    def stave(share: float) -> Array:
        return np.asarray(middle + along * half_long + 1j * share * radius * (1 - 0.26 * along**2))

    shares = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 7))
    for row, share in enumerate(shares[:-1]):
        colour = shaded(PALE_OAK, 0.1 + 0.09 * row + k.rng.uniform(0, 0.1))
        piece(k, np.r_[stave(share), stave(shares[row + 1])[::-1]], colour, 2.2)
    for at in (1, 4, 12, 15):
        strap(k, stave(-1.02)[at], stave(1.02)[at], 8, 0)


def _cart() -> Frame:
    k = Plate(-115, -292, 115, 4, 1)
    for x in (-60, 60):
        piece(k, x + mirrored(outline("8,-36 20,-78")), DARK_OAK)
    for x in (-45, 45):
        _cask_end(k, complex(x, -152), 44)
    _cask_side(k, -233j, 86, 38)
    for x in (-98, 98):
        board(k, complex(x, -72), complex(x, -276), 13)
    board(k, -105 - 277j, 105 - 277j, 15)
    board(k, -105 - 94j, 105 - 94j, 36, DARK_OAK)
    for x in (-98, 98):
        strap(k, complex(x, -74), complex(x, -122), 14)
        strap(k, complex(x, -244), complex(x, -272), 14, 1)
    return finished(k)


def _wheel() -> Frame:
    k = Plate(-46, -46, 46, 46, 2)
    for ray in turn(np.arange(8) * 45):
        k.stroke([0j, ray * 34], [10, 8])
        k.stroke([0j, ray * 34], [6, 4], PALE_OAK)
    for width, radius, colour in ((15, 35, "#030407"), (7, 33, OAK), (3.4, 39.4, STEEL)):
        k.ring(0j, radius, width, colour, b=366)
    for ray in turn(np.arange(4) * 90 + 22):
        k.stroke([ray * 29, ray * 38], 2)
    k.disc(0j, 11)
    k.disc(0j, 8.5, IRON)
    rivet(k, 0j, 3.4)
    return k.frame(k.image())


def _eye(k: Plate, middle: complex, radius: float = 13) -> None:
    k.ring(middle, radius, 10, b=366)
    k.ring(middle, radius, 5.5, STEEL, b=366)


def _weight() -> Frame:
    k = Plate(-84, -170, 84, 4, 3)
    _eye(k, -146j)
    body = mirrored(outline("44,-132 54,-124 75,-10 70,0"))
    k.poly(body)
    with k.inside(body):
        block(k, -80, -134, 80, 2)
    k.stroke(np.r_[body, body[0]], 3.4, n=1)
    for side in (-1, 1):
        strap(k, complex(42 * side, -130), complex(62 * side, -2), 13, 4)
    strap(k, -52 - 124j, 52 - 124j, 15, 3)
    strap(k, -74 - 9j, 74 - 9j, 15, 5)
    return finished(k, hook=-156j)


def _bell() -> Frame:
    k = Plate(-100, -215, 100, 4, 4)
    _eye(k, -190j)
    side = spline(outline("1,-176 30,-172 48,-152 54,-100 64,-48 84,-14 90,0"))
    body = mirrored(side)
    piece(k, body, BRONZE)
    with k.inside(body):
        k.poly(np.r_[side - 24, 110, 110 - 190j], shaded(BRONZE, 0.45))
        k.stroke(-side[8:-3].conj() + 15, [1, 9, 7, 1], shaded(BRONZE, -0.45))
        for y in (-146, -126, -30, -20):
            k.stroke([complex(-90, y - 3), complex(0, y + 2), complex(90, y - 3)], 2.6)
        for x in range(-42, 46, 12):
            k.poly(complex(x, -135) + 4.5 * turn(np.arange(4) * 90), shaded(BRONZE, 0.7))
        k.stroke(outline("34,0 30,-16 38,-30 33,-52"), [3.4, 0.4], n=1)
    return finished(k, hook=-200j)


def _chandelier() -> Frame:
    k = Plate(-256, -330, 256, 4, 5)
    top = -286j
    _eye(k, top - 16j)
    for x in (-226, -110, 110, 226):
        line = np.linspace(top, complex(x, -38), round(abs(top + 38j - x) / 13))
        k.stroke(line, 3, DARK_IRON, n=1)
        for link in line:
            k.ring(link, 4.4, 2.6, shaded(STEEL, 0.25))
    rod(k, [top, -150j, -10j], [7.0, 12.0, 8.0, 14.0, 3.0])
    curl = np.linspace(0, 1, 36)
    scroll = (1 - 0.82 * curl) * turn(90 - 560 * curl)
    for side in (-1, 1):
        for middle, size in ((48 - 84j, 36), (128 - 68j, 22), (26 - 186j, 19)):
            line = middle + size * scroll
            k.stroke(line.real * side + 1j * line.imag, [7, 3], shaded(STEEL, 0.35), n=1)
    for y, half, count in ((-32, 236, 13), (-150, 116, 7)):
        for x in np.sin(np.linspace(-1.25, 1.25, count)) * half / 0.98:
            high = k.rng.uniform(16, 44)
            k.stroke([complex(x, y - 16 - high), complex(x + 1, y - 25 - high)], 2.2)
            piece(k, rectangle(x - 4.5, y - 16 - high, x + 4.5, y - 12), WAX, 2.2)
            piece(k, complex(x, y) + mirrored(outline("12,-18 4,-8")), IRON, 2.2)
            piece(k, complex(x, y) + mirrored(outline("9,8 0.5,30")), IRON, 2.2)
        strap(k, complex(-half - 4, y), complex(half + 4, y), 19, count + 1)
        for x in k.rng.uniform(-half, half, count):
            k.stroke([complex(x, y - 9), complex(x, y + k.rng.uniform(0, 20))], [5, 3, 1], WAX)
    return finished(k, hook=top - 26j)


def _bolster(k: Plate) -> None:
    """Striped ticking, tied at the end where a head would be."""
    bolster = spline(outline("-58,-100 -58,-132 -36,-143 10,-139 56,-136 70,-122 66,-100"))
    piece(k, outline("64,-124 84,-144 90,-126"), WAX)
    piece(k, bolster, WAX)
    with k.inside(bolster):
        for x in np.linspace(-42, 54, 7):
            k.stroke([x - 146j, x + 4 - 122j, x - 100j], [3, 4, 3], TICKING)


def _cradle(*, is_open: bool) -> Frame:
    k = Plate(-125, -290, 125, 6, 6)
    rod(k, outline("-78,-60 -80,-200 -70,-256 -38,-272 -18,-258"), [8.0, 7.0, 4.0], OAK)
    rocker = outline("-108,-26 -60,-9 0,-4 60,-9 108,-26")
    for x in (-54, 54):
        board(k, complex(x, -10), complex(x * 0.9, -46), 13, DARK_OAK)
    rod(k, rocker, [4.0, 11.0, 11.0, 4.0], OAK)
    if is_open:
        _bolster(k)
    body = outline("-82,-136 -60,-112 62,-108 84,-124 72,-42 -70,-42")
    piece(k, body, OAK)
    for x in np.linspace(-46, 46, 4):
        k.ring(complex(x, -76), 11, 3, DARK_OAK, 180, 360)
        for side in (-11, 11):
            k.box(x + side - 1.5, -76, 3, 20, DARK_OAK)
    board(k, -74 - 46j, 76 - 46j, 11, PALE_OAK)
    peak = -24 - 254j
    hem = outline("-102,-56 -84,-48 -66,-76 -40,-96 -8,-100 22,-95 52,-99 78,-88 94,-70")
    edge = [80 - 126j, 26 - 186j]
    if is_open:  # drawn back to the post
        hem, edge = outline("-102,-56 -94,-48 -84,-58 -74,-52 -64,-64"), [-66 - 132j, -34 - 190j]
    left = spline(np.array([peak - 6, -62 - 190j, -90 - 120j, hem[0]]))
    right = spline(np.array([hem[-1], *edge, peak + 6]))
    veil = np.r_[left, spline(hem), right]
    piece(k, veil, LINEN)
    with k.inside(veil):
        for at, end in enumerate(hem[1:-1]):
            fold = [peak, peak + (end - peak) * 0.5 - (end.real + 24) * 0.1, end + 6j]
            k.stroke(fold, [0.5, 4, 10], shaded(LINEN, 0.25 + 0.03 * at))
        k.stroke([peak, -12 - 180j, -8 - 98j], [1, 2.5, 6])
        for stitch in spline(hem, n=3):
            k.disc(stitch - 8j, 1.7, shaded(LINEN, 0.6))
    piece(k, peak + outline("-12,6 -15,-12 -7,-5 0,-16 7,-5 15,-12 12,6"), STEEL, 2.4)
    return finished(k)
