"""A level as the rules and the view see it: metres, y up, frozen.

Everything that stands somewhere names its floor by index into ``Level.floors``, because floors
can lie above each other. ``label`` says which object of the map it came from, for messages.
"""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Struct

from prince.content.bounds import Count, Finite, Metres, Share, Way, within
from prince.content.levels.person import Channel

LOOPS = ("swing", "haul", "sweep")
"""The loops that the deal hands out. A slot may name any other that has a clip."""

PLACES = ("marks", "braziers", "plates", "portcullises", "slots")
"""The fields of a level whose objects a goal can go to."""

SLOT_ROLES = ("still", "worker", "pacer")
WallMaterial = Literal["stone", "wood", "metal", "glass", "bars"]
WALL_MATERIALS: tuple[WallMaterial, ...] = ("stone", "wood", "metal", "glass", "bars")
SEE_THROUGH: tuple[WallMaterial, ...] = ("glass", "bars")
SCALES = (0.01, 100)
Weight = Annotated[int, within(0, 100)]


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

    Glass and bars are as solid as the rest, but light and blasts pass through them.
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


class CrateSpot(Spot, frozen=True):
    """Where a crate stands."""

    made_of: Literal["wood", "metal"] = "wood"


class Slot(Spot, frozen=True):
    """Where one figure waits. With no ``kind``, the deal decides who. Facing 0 is dealt too.

    ``kind`` is one of ``SLOT_ROLES``, or a kind in figures.toml.
    """

    pace_left_m: Annotated[float, within(0, 50)] = 0.0
    pace_right_m: Annotated[float, within(0, 50)] = 0.0
    kind: str | None = None
    loop: str | None = None
    facing: Way = 0
    person: str | None = None  # an id in people.toml
    name: str = ""

    @property
    def paces(self) -> bool:
        """Whether its figure may walk about while it sleeps."""
        return self.kind not in ("still", "worker") and bool(self.pace_left_m or self.pace_right_m)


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


class NamedSpot(Spot, frozen=True):
    """A mark, brazier or cart: a place that other objects and a room's ways can name."""

    name: str = ""


class PlateSpot(NamedSpot, frozen=True, kw_only=True):
    """A plate, which holds the portcullis ``opens`` up while it bears the weight it ``needs``."""

    opens: str
    needs: Annotated[int, within(1, 100)] = 1
    width_m: Annotated[float, within(0.5, 20)] = 2.0


class Barrier(NamedSpot, frozen=True):
    """A portcullis, or a barred door."""

    height_m: Annotated[float, within(2, 12)] = 3.0


class Curio(NamedSpot, frozen=True, kw_only=True):
    """Something to stop and look into. ``prompt`` offers it, and the rest is what is read."""

    prompt: str = "Look"
    title: str
    text: str


class Span(NamedSpot, frozen=True):
    """A floor that comes or goes: a bridge, or rotten planks. ``x`` is a bridge's hinge."""


class Hung(Struct, frozen=True):
    """Something in the air, which belongs to no floor."""

    label: str
    x: Metres
    y: Metres
    name: str = ""


class Knot(Hung, frozen=True, kw_only=True):
    """A rope's knot. Burnt, it ``lets_fall`` a bridge or a weight. No torch burns a ``wet`` one.

    ``path`` is the rope as it is drawn, from the knot to its load.
    """

    lets_fall: str
    wet: bool = False
    path: tuple[tuple[Metres, Metres], ...] = ()


class HungWeight(Hung, frozen=True):
    """A weight on a rope, placed by the middle of its underside."""

    weight: Weight = 3
    width_m: Annotated[float, within(0.2, 20)] = 1.0
    clip: str = "weight"


class Masonry(Struct, frozen=True):
    """A solid mass that the game draws. Its sides are also among the level's walls."""

    corners: tuple[tuple[Metres, Metres], ...]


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


class Goal(Struct, frozen=True):
    """One step of a way through a room, such as ``push barrow ledge``."""

    verb: str
    words: tuple[str, ...] = ()


class Room(Area, frozen=True, kw_only=True):
    """A room that can be started from, and restarted. One with ways through it is a puzzle.

    ``entrance`` is the start or checkpoint inside it. ``air`` names its look and sound, and a
    ``view_width_m`` of 0 is the level's.
    """

    label: str
    entrance: Spot
    title: str = ""
    air: str = ""
    view_width_m: Annotated[float, within(0, 100)] = 0.0
    order: Annotated[int, within(-1000, 1000)] = 0
    quick: tuple[Goal, ...] = ()
    gentle: tuple[Goal, ...] = ()
    nudge: str = ""
    answer: str = ""

    @property
    def puzzle(self) -> bool:
        """Whether it has both a quick and a gentle way."""
        return bool(self.quick and self.gentle)


class Prop(Struct, frozen=True):
    """A piece of scenery: one picture, a strip that repeats sideways, or the sky.

    ``layer_tint`` is multiplied into its ``tint``, or into the colour that it has without one.
    """

    kind: Literal["prop", "strip", "sky"]
    clip: str
    x: Metres
    y: Metres
    scale: Annotated[float, within(*SCALES)] = 1.0
    flip: bool = False
    tint: tuple[Channel, Channel, Channel] | None = None
    alpha: Share = 1.0
    drift_mps: Annotated[float, within(-100, 100)] = 0.0
    follows_floor: bool = False
    layer_tint: tuple[Channel, Channel, Channel] | None = None


class Layer(Struct, frozen=True):
    """Scenery at one depth, in drawing order."""

    name: str
    props: tuple[Prop, ...]
    parallax_x: Finite = 1.0
    parallax_y: Finite = 1.0
    before_light: bool = False


class Level(Struct, frozen=True):
    """One map. ``behind`` and ``in_front`` are the scenery either side of the play layer.

    A level whose ``waves`` names a mode is an arena. Its ``storm`` blows within ``storm_span_m``
    of the marker, and has been blowing for ``storm_at_s`` when the prince meets it. ``night`` is
    multiplied into the houses and the scenery behind the road. ``rooms`` are in playing order.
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
    waves: str = ""
    crates: tuple[CrateSpot, ...] = ()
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
    after: str | None = None
    rooms: tuple[Room, ...] = ()
    marks: tuple[NamedSpot, ...] = ()
    braziers: tuple[NamedSpot, ...] = ()
    carts: tuple[NamedSpot, ...] = ()
    ropes: tuple[Knot, ...] = ()
    bridges: tuple[Span, ...] = ()
    weights: tuple[HungWeight, ...] = ()
    plates: tuple[PlateSpot, ...] = ()
    portcullises: tuple[Barrier, ...] = ()
    planks: tuple[Span, ...] = ()
    barred_doors: tuple[Barrier, ...] = ()
    curios: tuple[Curio, ...] = ()
    muster: Spot | None = None
    beacon: Spot | None = None
    trough: Spot | None = None
    plinths: tuple[Spot, ...] = ()
    masonry: tuple[Masonry, ...] = ()
    behind: tuple[Layer, ...] = ()
    in_front: tuple[Layer, ...] = ()

    def door(self, house: str) -> Door:
        """The door of a house that the level is known to have."""
        return next(door for door in self.doors if door.house == house)

    def height(self, spot: Spot) -> float:
        """The y of a place on a floor."""
        return self.floors[spot.floor].height(spot.x)

    @property
    def way_out(self) -> Spot | None:
        """Where the level ends."""
        return self.exit or self.beacon

    @property
    def is_built(self) -> bool:
        """Whether its architecture is drawn from its map."""
        return self.dark and bool(self.rooms and self.masonry)

    def room(self, name: str | None) -> Room | None:
        """The room of this name."""
        return next((room for room in self.rooms if room.name == name), None)

    def far_side(self, room: Room) -> Spot | None:
        """Where a room is left: at the next room's entrance, or the level's way out."""
        later = self.rooms[self.rooms.index(room) + 1 :]
        return later[0].entrance if later else self.way_out

    def named(self, name: str, fields: Iterable[str]) -> tuple[str, int] | None:
        """Which of these fields holds the object of this name, and at what index."""
        for field in fields:
            for index, thing in enumerate(getattr(self, field)):
                if thing.name == name:
                    return field, index
        return None

    def place(self, name: str) -> Spot:
        """The place on a floor that a room's way is known to name."""
        spots = (spot for field in PLACES for spot in getattr(self, field))
        found: Spot = next(spot for spot in spots if spot.name == name)
        return found

    def entrance(self, house: str | None) -> Entrance | None:
        """The way into a house, if it has an inside."""
        return next((way_in for way_in in self.entrances if way_in.house == house), None)
