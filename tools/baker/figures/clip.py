"""A clip, and how a figure performs it.

Clips that follow each other say so: cloth starts from where the clip before left it, and eases
into the clip after. A loop is rehearsed until its cloth repeats, so it closes without a jump.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.figures.cloth import Cloth, Strand
from tools.baker.figures.pose import UNITS_PER_M, Motion
from tools.baker.figures.skeleton import Body, Skeleton, solve
from tools.baker.ink import Array, Ink, along, smooth

BREEZE = -55
CLOTH_STEPS_PER_S = 120
REHEARSAL_S = 3
RIPPLES_PER_S = 2.4
EASE_INTO_S = 0.2


@dataclass(frozen=True)
class Cell:
    """The untrimmed frame that a figure is drawn in."""

    size_px: tuple[int, int] = (600, 440)
    pivot_px: complex = 280 + 432j
    pixels_per_m: int = 150


CELL = Cell()


@dataclass(frozen=True, eq=False)
class Clip:
    """A motion in seconds. Without a duration it is a single frame."""

    name: str
    motion: Motion
    seconds: float = 0
    loop: bool = False
    speed_mps: float = 0  # a gait's ground speed
    air: tuple[complex, ...] = (0,)  # the air's velocity past the body, from start to end
    after: "Clip | None" = None
    into: "Clip | None" = None
    smear_s: tuple[float, float] = (0, 0)  # when the weapon leaves a trail
    fps: int = 0  # unless given, 60 for a gait and 30 for the rest
    taut: float = 1  # in a hard wind, ripples are this much quicker and this much smaller
    aloft: bool = False  # the pivot is the body's middle, for the game to turn it about

    @property
    def frames(self) -> int:
        return max(1, round(self.seconds * (self.fps or (60 if self.speed_mps else 30))))

    def time_of(self, frame: int) -> float:
        """A one-shot shows the end of each frame's span: it answers at once, and it arrives."""
        return self.seconds * (frame + (not self.loop)) / self.frames


@dataclass(frozen=True)
class Moment:
    """One frame's worth of figure, ready to draw."""

    clip: Clip
    time_s: float
    bones: Skeleton
    cloth: dict[str, Array]


@dataclass(frozen=True, eq=False)
class Figure:
    body: Body
    dress: Callable[[Skeleton], list[Strand]]
    draw: Callable[[Moment], Frame]
    mask: bool = True
    cell: Cell = CELL


def canvas(body: Body, cell: Cell = CELL) -> Ink:
    """A blank cell that takes rig units."""
    return Ink(*cell.size_px, cell.pivot_px, body.size * cell.pixels_per_m / UNITS_PER_M, up=True)


def pixel_of(point: complex, body: Body, cell: Cell = CELL) -> complex:
    return cell.pivot_px + point.conjugate() * body.size * cell.pixels_per_m / UNITS_PER_M


def perform(figure: Figure, clip: Clip) -> Iterator[Moment]:
    for frame, nodes in enumerate(_cloth_through(figure, clip)):
        time_s = clip.time_of(frame)
        bones = solve(clip.motion(time_s), figure.body)
        groups = np.array([strand.group for strand in figure.dress(bones)])
        yield Moment(clip, time_s, bones, {str(g): nodes[groups == g] for g in np.unique(groups)})


def sheet_of(figure: Figure, clips: Sequence[Clip]) -> Sheet:
    tags = [
        Tag(
            clip.name,
            map(figure.draw, perform(figure, clip)),
            clip.frames / clip.seconds if clip.seconds else 30,
            clip.loop,
        )
        for clip in clips
    ]
    return Sheet(tags, mask=figure.mask, dither=False)


@lru_cache(maxsize=32)
def _cloth_through(figure: Figure, clip: Clip) -> Array:
    """Every strand's nodes, at each of the clip's frames."""
    if clip.after and not clip.seconds:
        return _cloth_through(figure, clip.after)[-1:]
    seconds = clip.seconds or 1 / 30
    per_frame = round(CLOTH_STEPS_PER_S * seconds / clip.frames)
    steps = per_frame * clip.frames
    times = np.arange(steps + 1) * seconds / steps
    dressed = [figure.dress(solve(clip.motion(t), figure.body)) for t in times]
    headwind = BREEZE - clip.speed_mps * UNITS_PER_M / figure.body.size
    air = headwind + along(clip.air, times / seconds)
    per_s = RIPPLES_PER_S * clip.taut
    ripples = round(seconds * per_s) / seconds if clip.loop else per_s
    start = _cloth_through(figure, clip.after)[0 if clip.after.loop else -1] if clip.after else None
    cloth = Cloth(dressed[0], start)
    for _ in range(1 if clip.after else 1 + round(REHEARSAL_S / seconds)):
        taken = [cloth.nodes]
        for i in range(1, steps + 1):
            cloth.advance(dressed[i], air[i], times[i] * ripples, 1 / clip.taut, seconds / steps)
            taken.append(cloth.nodes)
    nodes, times = np.array(taken[::per_frame]), times[::per_frame, None, None]
    if clip.loop:
        return np.asarray(nodes + (nodes[0] - nodes[-1]) * times / seconds)[:-1]
    if clip.into:
        goal = _cloth_through(figure, clip.into)[0]
        shift = (goal - goal[:, :1]) - (nodes[-1] - nodes[-1, :, :1])
        nodes = nodes + shift * smooth(max(seconds - EASE_INTO_S, 0), seconds, times)
    return nodes[1:]
