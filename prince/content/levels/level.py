"""A level as the rules and the view see it: metres, y up, frozen.

Everything that stands somewhere names its floor by index into ``Level.floors``, because floors
can lie above each other. ``label`` says which object of the map it came from, for messages.
"""

from bisect import bisect_right
from typing import Annotated, Literal

from msgspec import Struct

from prince.content.bounds import Count, Finite, Metres, Share, Way, within
from prince.content.levels.person import Channel

Loop = Literal["swing", "haul", "sweep"]
LOOPS: tuple[Loop, ...] = ("swing", "haul", "sweep")
WallMaterial = Literal["stone", "wood", "glass"]
WALL_MATERIALS: tuple[WallMaterial, ...] = ("stone", "wood", "glass")


class Floor(Struct, frozen=True):
    """A line to walk on, with x strictly rising. Its ends join any floor that they touch."""

    label: str
    xs: tuple[Metres, ...]
    ys: tuple[Metres, ...]
    stairs: bool = False

    def height(self, x: float) -> float:
        """The floor's height at x, or at its nearer end."""
        xs, ys = self.xs, self.ys
        after = bisect_right(xs, x)
        if after == 0:
            return ys[0]
        if after == len(xs):
            return ys[-1]
        x0, y0 = xs[after - 1], ys[after - 1]
        return y0 + (ys[after] - y0) * (x - x0) / (xs[after] - x0)


class Wall(Struct, frozen=True):
    """A solid segment. Upright it stops walkers; otherwise it is a ceiling.

    Glass is as solid as the rest, but light and blasts pass through it.
    """

    x0: Metres
    y0: Metres
    x1: Metres
    y1: Metres
    material: WallMaterial = "stone"


class Spot(Struct, frozen=True):
    """A place on a floor."""

    label: str
    floor: Count
    x: Metres


class Slot(Spot, frozen=True):
    """Where one figure waits. With no ``kind``, the deal decides who. Facing 0 is dealt too."""

    pace_left_m: Annotated[float, within(0, 50)] = 0.0
    pace_right_m: Annotated[float, within(0, 50)] = 0.0
    kind: Literal["still", "worker", "pacer"] | None = None
    loop: Loop | None = None
    facing: Way = 0
    person: str | None = None  # an id in people.toml


class Lip(Spot, frozen=True):
    """A floor's end that the prince can catch. ``way`` is the way he faces to climb onto it."""

    way: Way = 1


class Door(Spot, frozen=True):
    """A house's door. Somebody in the level carries its page if it has a writer."""

    house: str
    has_writer: bool = True


class Post(Spot, frozen=True):
    """The gatekeeper's place and facing, and the house whose page he carries."""

    house: str | None = None
    facing: Way = -1


class Entrance(Spot, frozen=True):
    """Where the prince stands on entering a house. Interiors lie apart from the road on the map."""

    house: str


class KeepsakeSpot(Spot, frozen=True):
    """A place in a house where the deal may put a keepsake. A loom holds the house's own page."""

    house: str
    loom: bool = False


class Lesson(Spot, frozen=True):
    """A line shown within ``span_m``. An action in braces, such as ``{torch}``, is its glyph.

    ``when`` narrows it to while the prince is ``hunted``, or has ``felled`` someone near it.
    """

    text: str
    span_m: Annotated[float, within(0.1, 100)] = 4.0
    when: Literal["near", "hunted", "felled"] = "near"


class Area(Struct, frozen=True):
    """A room, pit or shelter. It includes only its left and bottom edges, so none overlap."""

    name: str
    left: Metres
    bottom: Metres
    right: Metres
    top: Metres

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is inside the area."""
        return self.left <= x < self.right and self.bottom <= y < self.top


class Prop(Struct, frozen=True):
    """A piece of scenery: one picture, a strip that repeats sideways, or the sky."""

    kind: Literal["prop", "strip", "sky"]
    clip: str
    x: Metres
    y: Metres
    scale: Annotated[float, within(0.01, 100)] = 1.0
    flip: bool = False
    tint: tuple[Channel, Channel, Channel] | None = None
    alpha: Share = 1.0
    drift_mps: Annotated[float, within(-100, 100)] = 0.0
    follows_floor: bool = False


class Layer(Struct, frozen=True):
    """Scenery at one depth, in drawing order."""

    name: str
    props: tuple[Prop, ...]
    parallax_x: Finite = 1.0
    parallax_y: Finite = 1.0
    before_light: bool = False


class Level(Struct, frozen=True):
    """One map. ``behind`` and ``in_front`` are the scenery either side of the play layer.

    A level with ``waves`` is an arena. Its ``storm`` blows within ``storm_span_m`` of the marker,
    and has been blowing for ``storm_at_s`` when the prince meets it. ``night`` is multiplied into
    the houses and the scenery behind the road.
    """

    name: str
    title: str
    floors: tuple[Floor, ...]
    start: Spot
    walls: tuple[Wall, ...] = ()
    slots: tuple[Slot, ...] = ()
    doors: tuple[Door, ...] = ()
    checkpoints: tuple[Spot, ...] = ()
    post: Post | None = None
    gate: Spot | None = None
    exit: Spot | None = None
    view_width_m: Annotated[float, within(4, 100)] = 12.8
    in_view_m: Annotated[float, within(0, 100)] = 9.0
    felled_rise: bool = False
    waves: bool = False
    crates: tuple[Spot, ...] = ()
    storm: str | None = None
    marker: Spot | None = None
    storm_at_s: Annotated[float, within(0, 600)] = 0.0
    storm_span_m: Annotated[float, within(1, 1000)] = 26.0
    subtitle: str = ""
    next: str | None = None
    dark: bool = False
    night: tuple[Channel, Channel, Channel] = (255, 255, 255)
    entrances: tuple[Entrance, ...] = ()
    shelves: tuple[KeepsakeSpot, ...] = ()
    cells: tuple[Area, ...] = ()
    pits: tuple[Area, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    windlass: Spot | None = None
    grates: tuple[Spot, ...] = ()
    lips: tuple[Lip, ...] = ()
    shelters: tuple[Area, ...] = ()
    behind: tuple[Layer, ...] = ()
    in_front: tuple[Layer, ...] = ()

    def door(self, house: str) -> Door:
        """The door of a house that the level is known to have."""
        return next(door for door in self.doors if door.house == house)

    def entrance(self, house: str | None) -> Entrance | None:
        """The way into a house, if it has an inside."""
        return next((way_in for way_in in self.entrances if way_in.house == house), None)
