"""The castle's windows, the bays that hold them, and the moonlight that they let in."""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.few_colours import FewColourSheet
from tools.baker.ink import Array, Colour, blur, mix, smooth, wave
from tools.baker.places.arcades import bay_plate, clustered, dim, foiled, haze, ribs
from tools.baker.places.paper import cut, sheet_of
from tools.baker.scenery.masonry import arch, voussoirs
from tools.baker.scenery.plate import Plate, outline, tone
from tools.baker.undercroft.carving import WHITE, moulding

HALL_PX = 640, 1320
CHAPEL_PX = 520, 940
HALL_WINDOW = 320 - 470j, 270, 700  # the middle of its sill, its width and its height
CHAPEL_WINDOW = 260 - 330j, 230, 500
LIGHT_SHRINK = 5  # light is drawn at this fraction of its bay's resolution
SLANT = 0.42  # how far a moonbeam moves right for each pixel that it falls
STAINS = ("#5b62f0", "#8f5cf0", "#6f8cff", "#c267e0", "#4a46c8", "#7fd6f0", "#f0d590")


def lights_of(sill: complex, wide: float, tall: float, count: int) -> list[Array]:
    """The panes of a traceried window: lancets, and foils in its head."""
    step = wide / count
    xs = (np.arange(count) - (count - 1) / 2) * step
    panes = [
        arch(sill + x - 8j, step * 0.84, tall - wide * (0.6 - 0.3 * abs(x) / wide) - wide * 0.1)
        for x in xs
    ]
    return panes + foiled(sill - 1j * (tall - wide * 0.37), wide * 0.25, 6)


def _surround(k: Plate, sill: complex, wide: float, tall: float) -> None:
    opening = arch(sill, wide + 20, tall + 14)
    voussoirs(k, opening, 20, 0.4)
    k.poly(opening, tone(0.12))
    moulding(k, sill - wide * 0.62, sill + wide * 0.62, 14, 0.4)


def window(k: Plate, sill: complex, wide: float, tall: float, count: int) -> None:
    """A window of clear, leaded glass."""
    _surround(k, sill, wide, tall)
    for pane in lights_of(sill, wide, tall, count):
        haze(k, pane, 0.84, 1.0)
        with k.inside(pane):
            for y in np.arange(-wide, tall + wide, 34):
                for way in (-1, 1):
                    line = sill - 1j * y + wide * np.array([-0.5 + 0.7j * way, 0.5 - 0.7j * way])
                    k.stroke(line, 1.6, tone(0.5), n=1)
            for y in np.arange(130, tall - wide * 0.8, 130):
                k.box(sill.real - wide, sill.imag - y, 2 * wide, 5, tone(0.14))


def _dado(k: Plate, count: int, tall: float) -> None:
    """Blind arches along the foot of a wall, limed so that a figure shows."""
    step = k.width / count
    k.box(0, -tall, k.width, tall, tone(0.7))
    for x in (np.arange(count) + 0.5) * step:
        niche = arch(x - 20j, step * 0.8, tall - 50)
        haze(k, niche, 0.95, 0.76)
        k.stroke(niche, 5, tone(0.56), n=1)


def hall_bay() -> Frame:
    """A tall window between clustered piers."""
    k = bay_plate(*HALL_PX, 1)
    dim(k, 0.14)
    _dado(k, 5, 300)
    window(k, *HALL_WINDOW, 3)
    ribs(k, 860, 0.34)
    for x in (0, k.width):
        clustered(k, x, 84, 860, 0.4)
    return cut(k)


def chapel_bay() -> Frame:
    """A window of stained glass, which shows a veiled mourner under a shut eye."""
    k = bay_plate(*CHAPEL_PX, 2)
    sill, wide, tall = CHAPEL_WINDOW
    dim(k, 0.14)
    _dado(k, 4, 260)
    _surround(k, sill, wide, tall)
    ribs(k, 580, 0.34)
    for x in (0, k.width):
        clustered(k, x, 62, 580, 0.4)
    frame, glass = cut(k), bay_plate(*CHAPEL_PX, 2)
    for index, pane in enumerate(lights_of(sill, wide, tall, 3)):
        with glass.inside(pane):
            _stain(glass, pane, index)
    img = glass.image()
    return Frame(img + frame.image * (1 - img[..., 3:]), frame.pivot)


def _stain(k: Plate, pane: Array, index: int) -> None:
    middle, low, lead = pane.real.mean(), pane.imag.max(), tone(0.07)
    k.poly(pane, STAINS[3 if index % 2 else 5])
    if index > 2:
        k.stroke(np.r_[pane, pane[:1]], 5, lead, n=1)
        return
    for row, y in enumerate(np.arange(low + 20, pane.imag.min() - 20, -19)):
        for x in np.arange(middle - 52 + row % 2 * 13, middle + 53, 26):
            quarry = complex(x, y) + outline("0,-19 13,0 0,19 -13,0")
            k.poly(quarry, lead)
            k.poly(quarry.mean() + (quarry - quarry.mean()) * 0.86, STAINS[k.rng.choice(5)])
    for step, y in enumerate(np.arange(low - 54, pane.imag.min() + 50, -92)):
        z = complex(middle, y)
        k.disc(z, 29, lead)
        k.disc(z, 25, STAINS[3 if (step + index) % 2 else 5])
        for lobe in foiled(z, 21, 4):
            k.poly(lobe, STAINS[6])
            k.stroke(np.r_[lobe, lobe[:1]], 2.2, lead, n=1)


def moonbeam(
    size: tuple[int, int],
    sill: complex,
    wide: float,
    tall: float,
    colours: tuple[Colour, Colour],
    count: int = 3,
) -> Frame:
    """The light of a bay's window: the glass itself, a halo, and rays that slant to the floor."""
    width, height = (side // LIGHT_SHRINK for side in size)
    k = Plate(-width // 2, -height, 2 * width, 0, 3)
    with k.at(0j, 1 / LIGHT_SHRINK):
        k.poly(arch(sill, wide, tall), WHITE)
    glass = k.image()[..., 3]
    with k.at(0j, 1 / LIGHT_SHRINK):
        k.poly(arch(sill, wide * 2, tall * 2), None)
    x, y = k.x * LIGHT_SHRINK, k.y * LIGHT_SHRINK
    fallen = y - (sill.imag - tall * 0.45)
    across = (x - sill.real - SLANT * fallen) / (wide * 0.5 + SLANT * tall * 0.36 + 0.05 * fallen)
    streaks = np.interp(across, np.linspace(-2, 2, 200), wave(200, 22, count, 1.3))
    bars = 0.78 + 0.22 * np.cos(across * np.pi * count + np.pi * (count + 1))
    rays = smooth(1.05, 0.8, np.abs(across)) * bars * (1 + 0.16 * streaks)
    rays *= smooth(-tall * 0.3, tall * 0.2, fallen) * (0.25 + 0.75 * smooth(60, sill.imag, y))
    rays *= smooth(0, -40, y)
    amount = np.maximum(blur(glass, 1) * 0.72, 0.3 * blur(glass, 12) + 0.3 * rays)
    colour = mix(colours[1], colours[0], blur(glass, 1)[..., None])
    return k.frame(np.concatenate([colour * amount[..., None], amount[..., None]], -1))


def hall() -> Sheet:
    """The great hall's bay."""
    return sheet_of({"bay": hall_bay})


def chapel() -> Sheet:
    """The chapel's bay."""
    return FewColourSheet([Tag("bay", [chapel_bay()])], dither=False)


def moonlight() -> Sheet:
    """The light of both."""
    beams = {
        "hall": moonbeam(HALL_PX, *HALL_WINDOW, ("#94b0c0", "#98bcd8")),
        "chapel": moonbeam(CHAPEL_PX, *CHAPEL_WINDOW, ("#f0e8f0", "#a890d8")),
    }
    return Sheet([Tag(name, [beam]) for name, beam in beams.items()], dither=False)
