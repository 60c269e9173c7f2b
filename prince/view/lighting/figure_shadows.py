"""The shafts of shadow that figures cut out of the beam.

The cone is divided into thin sectors. Sample points of a figure's silhouette are counted into
them, and each sector is darkened from the figure outward, by how much of the figure it crosses.
The rules light whoever stands in a shadow, so the light closes in again round each figure.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from prince.render import shapes
from prince.render.canvas import WHITE, Blend, Picture, Point, dimmed
from prince.sim.torch import Cone
from prince.sim.world import DrainedState, Figure
from prince.view.brush import Brush, Placed
from prince.view.easing import ease, mix
from prince.view.lighting.shadows import Patch, bounds
from prince.view.viewport import BAKED_PX_PER_M

MOST_CASTERS: Final = 3
SECTORS: Final = 24
SPREAD: Final = 1.04  # the sectors also cover most of the beam's soft sides and far edge
SAMPLE_M: Final = 0.035
OPAQUE_M: Final = 0.15  # a body this thick stops most of the light
DARKEST: Final = 0.08  # the share of the light that is left in a full shadow
SHADES: Final = 7
WIDEST_RUN: Final = 5  # a wider shaft would not follow the figure's outline
BODY_M: Final = 0.6  # how far a figure may reach from its feet toward the flame
MIDDLE_M: Final = 0.9
RELIT_SCALE: Final = 2.6 * BAKED_PX_PER_M / shapes.SOFT_PX
POINT_BLANK_M: Final = (0.5, 1.6)  # nearer, a body would turn the whole beam into a hard wedge
POINT_BLANK_SHARE: Final = 0.2
PENUMBRA: Final = np.array([0.1, 0.24, 0.32, 0.24, 0.1])  # blurs a shadow across its sectors
PENUMBRA_M: Final = 0.16  # a shaft begins this much later for each sector that it is off the body

BINS: Final = np.arange(SECTORS + 4)  # the sectors, and two more on each side for the blur

Samples = NDArray[np.complex64]

_samples: WeakKeyDictionary[Picture, Samples] = WeakKeyDictionary()


class Shadow(NamedTuple):
    """A figure's middle, and its sectors: each a patch of the screen and the light it loses."""

    middle: Point
    shafts: list[tuple[Patch, float]]


def casters(figures: Iterable[Figure], cone: Cone) -> list[Figure]:
    """The standing figures nearest to the flame, on the side where it shines."""
    way = math.copysign(1, math.cos(math.radians(cone.angle_deg)))
    flame, reach_m = (cone.x, cone.y), cone.reach_m + BODY_M
    near = [
        (apart_m, figure.id, figure)
        for figure in figures
        if (figure.x - cone.x) * way > 0
        and (apart_m := math.dist(flame, (figure.x, figure.y + MIDDLE_M))) < reach_m
        and figure.state is not DrainedState.DOWNED
    ]
    return [figure for _, _, figure in sorted(near)[:MOST_CASTERS]]


def cast(brush: Brush, cone: Cone, bodies: Sequence[tuple[Placed, float]]) -> list[Shadow]:
    """The shadows of bodies with these alphas, nearest first."""
    if not bodies:
        return []
    sector = math.radians(2 * cone.half_deg * SPREAD / SECTORS)
    first = math.radians(cone.angle_deg) - sector * SECTORS / 2
    axis = cmath.rect(1, math.radians(cone.angle_deg))
    x, y = brush.view.to_screen(cone.x, cone.y)
    rays = [cmath.rect(brush.view.px_per_m, first + sector * at) for at in range(SECTORS + 1)]
    far_m, found, darkest = cone.reach_m * SPREAD, [], np.zeros(SECTORS)
    for body, alpha in bodies:
        points, each_m2 = _silhouette(brush, body)
        points = (points + complex(body.x_m - cone.x, body.y_m - cone.y)) / axis
        if not (profile := _profile(points, each_m2, sector)):
            continue
        (thick_m, starts_m), shafts = profile, []
        stopped = np.correlate(1 - np.exp(-2 * thick_m / OPAQUE_M), PENUMBRA, "valid")
        afar = mix(POINT_BLANK_SHARE, 1, ease(*POINT_BLANK_M, abs(body.x_m - cone.x)))
        losses = alpha * afar * (1 - DARKEST) * stopped
        # A penumbra would paint over a darker shadow, so it is left out there.
        losses = np.where(losses > darkest / 2, np.maximum(losses, darkest), 0)
        darkest = np.maximum(losses, darkest)
        for low, high, shade in _runs(np.rint(losses * SHADES).tolist()):
            if max(starts_m[low], starts_m[high]) < far_m:
                upper, lower = rays[high], rays[low]
                ends = lower * starts_m[low], upper * starts_m[high], upper * far_m, lower * far_m
                shafts.append(([(x + end.real, y - end.imag) for end in ends], shade / SHADES))
        if shafts:
            found.append(Shadow((body.x_m, body.y_m + MIDDLE_M * body.scale), shafts))
    return found


def cut(brush: Brush, shadows: Sequence[Shadow], depth: float) -> None:
    """Multiply shadows into a layer of light, each over the last. ``depth`` is their alpha."""
    if not shadows:
        return
    box = bounds([corner for shadow in shadows for patch, _ in shadow.shafts for corner in patch])
    with brush.canvas.layer(box, clear=WHITE, blend=Blend.MULTIPLY):
        for shadow in shadows:
            for _ in range(0 if shadow is shadows[0] else 2):
                brush.shape(shapes.SOFT, shadow.middle, WHITE, scale=RELIT_SCALE)
            for patch, lost in shadow.shafts:
                brush.canvas.polygon(patch, dimmed(WHITE, 1 - depth * lost))


def _runs(shades: list[float]) -> Iterator[tuple[int, int, float]]:
    """The first and end sector of each run of one shade, and that shade. Each is one polygon."""
    low = 0
    for high, shade in enumerate([*shades[1:], -1], 1):
        if shade != shades[low] or high - low == WIDEST_RUN:
            if shades[low]:
                yield low, high, shades[low]
            low = high


def _silhouette(brush: Brush, body: Placed) -> tuple[Samples, float]:
    """Points spread evenly over a body, in metres from its pivot, and the area that each covers."""
    picture, px_per_m = brush.art.sheets.picture(body.pose), body.pose.clip.pixels_per_metre
    step = max(1, round(SAMPLE_M * px_per_m))
    if (points := _samples.get(picture)) is None:
        coverage = picture.coverage() if picture.coverage else shapes.coverage_of(picture.pixels())
        rows, columns = np.nonzero(coverage[::step, ::step] > 127)
        across, up = columns * step - picture.pivot[0], picture.pivot[1] - rows * step
        points = _samples[picture] = (across + 1j * up).astype(np.complex64)
    scale = body.scale / px_per_m
    turn = cmath.rect(scale, math.radians(body.angle_deg))
    return (-points.conj() if body.flipped else points) * turn, (step * scale) ** 2


def _profile(
    points: Samples, each_m2: float, sector: float
) -> tuple[NDArray[np.float64], list[float]] | None:
    """A body's thickness in each sector, and its distance along each edge of a sector.

    The points are relative to the flame, with the cone's axis along x. There is a thickness for
    each of ``BINS``. A body that is outside them all has no profile.
    """
    turned = np.arctan2(points.imag, points.real) / sector + (SECTORS / 2 + 3)
    sectors = np.minimum(np.maximum(turned, 0), SECTORS + 5).astype(np.intp)
    # The first and last bins gather all that is outside the cone, and are dropped.
    counts = np.bincount(sectors, minlength=SECTORS + 6)[1:-1]
    if not len(crossed := counts.nonzero()[0]):
        return None
    sums_m = np.bincount(sectors, np.abs(points), SECTORS + 6)[1:-1]
    apart_m = np.interp(BINS, crossed, sums_m[crossed] / counts[crossed])
    thick_m = counts * each_m2 / (np.maximum(apart_m, SAMPLE_M) * sector)
    apart_m += PENUMBRA_M * np.maximum(np.maximum(crossed[0] - BINS, BINS - crossed[-1]), 0)
    return thick_m, ((apart_m[1:-2] + apart_m[2:-1]) / 2).tolist()
