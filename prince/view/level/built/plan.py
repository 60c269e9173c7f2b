"""What a built level's geometry means for its picture: which edges show, and what holds a floor."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from math import ceil
from statistics import mode
from typing import Final, Literal, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from prince.content.levels.level import Area, Level, Room, Wall
from prince.content.sprites.air import Air
from prince.render.canvas import Colour
from prince.view.clips.airs import air_of, room_near
from prince.view.clips.library import ClipLibrary

SAMPLE_M: Final = 0.1
MOST_SAMPLES: Final = 1000  # along one segment
PROBE_M: Final = 0.08  # how far beside a line masonry is looked for
HEADROOM_M: Final = 3.4  # of back wall over a floor that is in no room
SKY_M: Final = 16.0  # how far the open air reaches past an outdoor room
NAVE_SAMPLES: Final = 120
TALL_SHARE: Final = 0.72  # of a room's usual height; a lower stretch is a doorway
BLEND_STEP_M: Final = 0.25
BLEND_STEPS: Final = 5  # to each side of where two rooms' floors meet
JOIN_M: Final = 1.8
JAMB_M: Final = 0.45  # to each side of a back wall's end
LEAST_ARCH_M: Final = 2.5
BEDROCK_M: Final = 60.0

Points = NDArray[np.complex128]
Flags = NDArray[np.bool_]
RunKind = Literal["edge", "floor", "gallery", "stairs", "wall", "glass"]


class StraightRun(NamedTuple):
    """A straight stretch to draw, in metres. Going from ``start``, open air is on the left."""

    kind: RunKind
    start: complex
    end: complex


class WorldBox(NamedTuple):
    """An upright box in metres."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def of(cls, area: Area) -> "WorldBox":
        """The box of a room or a pit."""
        return cls(area.left, area.bottom, area.right, area.top)

    @classmethod
    def around(cls, *points: complex) -> "WorldBox":
        """The smallest box that holds these points."""
        xs, ys = [z.real for z in points], [z.imag for z in points]
        return cls(min(xs), min(ys), max(xs), max(ys))

    def grown(self, by_m: float) -> "WorldBox":
        """This box with a margin all round."""
        return WorldBox(self.left - by_m, self.bottom - by_m, self.right + by_m, self.top + by_m)

    def meets(self, other: "WorldBox") -> bool:
        """Whether the two overlap."""
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


class Backdrop(NamedTuple):
    """A box of back wall, and the room whose air it has."""

    bounds: WorldBox
    room: Room


class BuiltPlan:
    """A level's masses, back walls and runs."""

    def __init__(self, level: Level, art: ClipLibrary) -> None:
        self.level = level
        self._naves: dict[str, WorldBox] = {}
        self.airs: dict[str, Air] = {room.name: air_of(room, art.clips) for room in level.rooms}
        self.masses = [[complex(*corner) for corner in mass.corners] for mass in level.masonry]
        self.mass_bounds = [WorldBox.around(*mass) for mass in self.masses]
        self.indoors = [room for room in level.rooms if not self.airs[room.name].outdoors]
        self.skies = [WorldBox.of(r).grown(SKY_M) for r in level.rooms if r not in self.indoors]
        self.bedrock = [
            WorldBox(r.left, r.bottom - BEDROCK_M, r.right, r.top) for r in self.indoors
        ]
        self._stones: dict[StraightRun, list[tuple[complex, complex, Colour]]] = {}
        self.runs = [*self._edges(), *self._walls(), *self._floors()]
        self.run_bounds = [WorldBox.around(run.start, run.end) for run in self.runs]
        self.arches = [*self._arches()]
        self.backdrops = [*self._passages(), *(Backdrop(WorldBox.of(r), r) for r in self.indoors)]
        self.joins = [*self._joins()]
        self.jambs = [*self._jambs()]

    def air_near(self, at: complex) -> Air:
        """The air of the room that holds a point, or is nearest to it."""
        return self.airs[room_near(self.level, at.real, at.imag).name]

    def stones_along(self, run: StraightRun) -> list[tuple[complex, complex, Colour]]:
        """A floor in parts, each with the mean colour of the rooms' stone round it."""
        if run not in self._stones:
            count = min(ceil(abs(run.end - run.start) / BLEND_STEP_M), MOST_SAMPLES)
            step, parts, done = (run.end - run.start) / count, [], 0
            places = run.start + 0.5j + step * np.arange(0.5 - BLEND_STEPS, count + BLEND_STEPS)
            stones = np.array([self.air_near(at).stone for at in places.tolist()])
            means = sliding_window_view(stones, 2 * BLEND_STEPS + 1, axis=0).mean(axis=2)
            for (red, green, blue), same in groupby(means.round().astype(int).tolist()):
                first, done = done, done + len(list(same))
                parts.append(
                    (run.start + step * first, run.start + step * done, (red, green, blue))
                )
            self._stones[run] = parts
        return self._stones[run]

    def is_solid(self, points: Points) -> Flags:
        """Which points are in masonry, by the even-odd rule."""
        x, y = points.real, points.imag
        reach = WorldBox(x.min(), y.min(), x.max(), y.max()).grown(PROBE_M)
        solid = np.zeros(points.shape, np.bool_)
        for mass, bounds in zip(self.masses, self.mass_bounds, strict=True):
            if bounds.meets(reach):
                inside = np.zeros_like(solid)
                for a, b in pairwise([*mass, mass[0]]):
                    if a.imag != b.imag:
                        cross_x = a.real + (y - a.imag) * (b.real - a.real) / (b.imag - a.imag)
                        inside ^= ((a.imag > y) != (b.imag > y)) & (x < cross_x)
                solid |= inside
        return solid

    def nave_of(self, room: Room) -> WorldBox:
        """The tall part of a room, between its usual ground and ceiling. Doorways are left out."""
        if room.name not in self._naves:
            edges = np.linspace(room.left, room.right, NAVE_SAMPLES + 1)
            xs, ys = (edges[1:] + edges[:-1]) / 2, np.linspace(room.bottom, room.top, NAVE_SAMPLES)
            free = ~self.is_solid(xs[:, None] + 1j * ys)
            spans = [ys[column][[0, -1]] for column in free if column.any()] or [ys[[0, -1]]]
            lows, highs = np.transpose(spans)
            ground_m, ceiling_m = mode(lows.tolist()), float(np.percentile(highs, 70))
            heights_m = free[:, ys >= ground_m].sum(axis=1) * (ys[1] - ys[0])
            tall = np.flatnonzero(heights_m >= TALL_SHARE * (ceiling_m - ground_m))
            left_m, right_m = edges[[tall[0], tall[-1] + 1] if len(tall) else [0, -1]].tolist()
            self._naves[room.name] = WorldBox(left_m, ground_m, right_m, ceiling_m)
        return self._naves[room.name]

    def _joins(self) -> Iterator[Backdrop]:
        """The band to the left of each indoor room in which its wall meets another's."""
        for room in self.indoors:
            band = WorldBox(room.left - JOIN_M, room.bottom, room.left, room.top)
            behind = [box for box, other in self.backdrops if other is not room and box.meets(band)]
            if behind:
                bottom_m, top_m = min(b.bottom for b in behind), max(b.top for b in behind)
                bottom_m, top_m = max(band.bottom, bottom_m), min(band.top, top_m)
                yield Backdrop(band._replace(bottom=bottom_m, top=top_m), room)
            elif self.is_solid(np.array([complex(band.left, band.top - PROBE_M)])).all():
                yield Backdrop(band, room)  # a roofed way in from the open air

    def _jambs(self) -> Iterator[WorldBox]:
        """Each end of a back wall that would otherwise stop on a straight line against the sky."""
        for room, x_m in [(one, x_m) for one in self.indoors for x_m in (one.left, one.right)]:
            jamb = WorldBox(x_m - JAMB_M, room.bottom, x_m + JAMB_M, room.top)
            walls = (box for box, other in self.backdrops if other is not room)
            if any(map(jamb.meets, (*walls, *(box for box, _ in self.joins)))):
                continue
            if any(jamb.meets(WorldBox.of(r)) for r in self.level.rooms if r not in self.indoors):
                yield jamb

    def _arches(self) -> Iterator[WorldBox]:
        """The gap under each mass that touches no other, and so would seem to float."""
        for box in self.mass_bounds:
            near, middle_m = box.grown(PROBE_M), (box.left + box.right) / 2
            if box.right - box.left < LEAST_ARCH_M or sum(map(near.meets, self.mass_bounds)) > 1:
                continue
            under = (f.height(middle_m) for f in self.level.floors if f.xs[0] < middle_m < f.xs[-1])
            if floors_m := [y_m for y_m in under if 0 < box.bottom - y_m < 2 * HEADROOM_M]:
                yield WorldBox(box.left, max(floors_m), box.right, box.bottom + PROBE_M)

    def _edges(self) -> Iterator[StraightRun]:
        """The sides of masonry that no other masonry covers, and no stairs."""
        for mass in self.masses:
            sides = list(pairwise([*mass, mass[0]]))
            clockwise = sum((a.conjugate() * b).imag for a, b in sides) < 0
            for a, b in sides if clockwise else [(b, a) for a, b in sides]:
                for start, end, covered in _split(a, b, PROBE_M, self.is_solid):
                    if not (covered or self._is_under_stairs((start + end) / 2)):
                        yield StraightRun("edge", start, end)

    def _is_under_stairs(self, at: complex) -> bool:
        return any(
            floor.xs[0] < at.real < floor.xs[-1] and abs(floor.height(at.real) - at.imag) < PROBE_M
            for floor in self.level.floors
            if floor.stairs
        )

    def _walls(self) -> Iterator[StraightRun]:
        """The walls that are not sides of masonry. Bars are drawn as things."""
        sides = {frozenset((a, b)) for mass in self.masses for a, b in pairwise([*mass, mass[0]])}
        for wall in self.level.walls:
            if wall.material != "bars" and frozenset(_ends(wall)) not in sides:
                yield StraightRun("glass" if wall.material == "glass" else "wall", *_ends(wall))

    def _floors(self) -> Iterator[StraightRun]:
        """Stairs first, since they stand behind. Bridges and planks are drawn as things."""
        level = self.level
        moving = {span.floor for span in (*level.bridges, *level.planks)}
        fixed = [floor for index, floor in enumerate(level.floors) if index not in moving]
        for floor in sorted(fixed, key=lambda floor: not floor.stairs):
            for a, b in pairwise(map(complex, floor.xs, floor.ys)):
                if floor.stairs and a.imag != b.imag:
                    yield StraightRun("stairs", a, b)
                    continue
                for start, end, borne in _split(a, b, -PROBE_M, self.is_solid):
                    yield StraightRun("floor" if borne else "gallery", start, end)

    def _passages(self) -> Iterator[Backdrop]:
        """Back wall for the floors that run between indoor rooms."""
        for floor in self.level.floors:
            for a, b in pairwise(map(complex, floor.xs, floor.ys)):
                for start, end, housed in _split(a, b, PROBE_M, self._is_in_a_room):
                    middle = (start + end) / 2
                    room = room_near(self.level, middle.real, middle.imag)
                    if not housed and room in self.indoors:
                        low = WorldBox.around(start - SAMPLE_M, end + SAMPLE_M)
                        yield Backdrop(low._replace(top=low.top + HEADROOM_M), room)

    def _is_in_a_room(self, points: Points) -> Flags:
        x, y = points.real, points.imag
        rooms = self.level.rooms
        held = [(r.left <= x) & (x < r.right) & (r.bottom <= y) & (y < r.top) for r in rooms]
        return np.asarray(np.any(held, axis=0))


def _ends(wall: Wall) -> tuple[complex, complex]:
    return complex(wall.x0, wall.y0), complex(wall.x1, wall.y1)


def _split(
    a: complex, b: complex, left_m: float, test: Callable[[Points], Flags]
) -> Iterator[tuple[complex, complex, bool]]:
    """Cut a segment wherever a test of the points ``left_m`` to its left changes its answer."""
    if a == b:
        return
    count = min(ceil(abs(b - a) / SAMPLE_M - 1e-6), MOST_SAMPLES) or 1
    step = (b - a) / count
    probes = a + step * (np.arange(count) + 0.5) + 1j * left_m * step / abs(step)
    done = 0
    for answer, samples in groupby(test(np.asarray(probes, np.complex128)).tolist()):
        first, done = done, done + len(list(samples))
        yield a + step * first, a + step * done, answer
