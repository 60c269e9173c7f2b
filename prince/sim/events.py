"""What the rules report. The view, the pad and traces all work from these.

Each event is one line of a trace, so names and fields here are only ever added to.
"""

from msgspec import Struct, field

from prince.sim.world import AttackPhase, DrainedState, Ending, Note

PRINCE = "prince"
Id = int | str


class Event(Struct, tag_field="event"):
    """Something that happened during a tick."""


class Spawn(Event, tag="spawn"):
    """A figure joined the world. ``kind`` is its kind in figures.toml or, with none, its role."""

    id: int
    kind: str
    x: float
    loop: str | None
    carries: str | None


class DoorPlaced(Event, tag="door"):
    """Where a house is; once each at the start."""

    house: str
    x: float


class StateChange(Event, tag="state"):
    """A figure left one state for another."""

    id: int
    before: DrainedState = field(name="from")
    to: DrainedState
    x: float


class Hit(Event, tag="hit"):
    """The sword landed on this figure. The ``last`` blow is the one that fells it."""

    id: int
    last: bool = False


class Parry(Event, tag="parry"):
    """The gatekeeper turned a wild swing aside."""

    id: int


class SpearMove(Event, tag="spear"):
    """The gatekeeper or the Warden began an attack phase."""

    id: int
    to: AttackPhase


class Shove(Event, tag="shove"):
    """A thrust landed."""

    id: Id = PRINCE


class Move(Event, tag="move"):
    """The prince began a ``swing``, ``jump``, ``roll`` or ``grip``, or came to ``land``.

    At a lip he may ``catch``, ``climb`` or ``drop``.
    """

    what: str


class Death(Event, tag="death"):
    """The attempt ended."""

    id: Id = PRINCE


class Checkpoint(Event, tag="checkpoint"):
    """A death will now return the prince here."""

    x: float


class Respawn(Event, tag="respawn"):
    """The world went back to the checkpoint, without a ``state`` event for anyone."""

    x: float


class Drop(Event, tag="drop"):
    """A page fell, from its writer or off a wrong door."""

    id: int
    house: str
    x: float


class Pickup(Event, tag="pickup"):
    """The prince took a page."""

    id: int
    house: str
    x: float


class Known(Event, tag="known"):
    """The prince has looked at a figure for long enough to know who it was."""

    id: int
    name: str


class Snatch(Event, tag="snatch"):
    """A roll took this figure's page."""

    id: int
    house: str


class Read(Event, tag="read"):
    """The prince stopped to read a house."""

    house: str


class Pin(Event, tag="pin"):
    """The prince pinned the page that answers ``page`` on the house ``on``."""

    id: int
    page: str
    on: str
    right: bool


class Wave(Event, tag="wave"):
    """A wave began."""

    number: int
    size: int
    boss: bool


class WaveCleared(Event, tag="cleared"):
    """The last of a wave has arrived and fallen."""

    number: int


class Throw(Event, tag="throw"):
    """The prince threw a grenade."""

    x: float
    y: float
    vx: float
    vy: float


class Blast(Event, tag="blast"):
    """A grenade touched something."""

    x: float
    y: float


class Damage(Event, tag="damage", omit_defaults=True):
    """Somebody lost health to ``sword``, ``blast``, ``fire`` or ``touch``.

    A blast gives its distance.
    """

    id: Id
    by: str
    amount: float
    distance: float | None = None


class Scored(Event, tag="score", omit_defaults=True):
    """Points for a figure ``felled`` or ``called``, a ``chain`` of them, or a ``wave``.

    They are already multiplied by ``times``. With ``fireside``, they include that bonus.
    """

    points: int
    why: str
    x: float
    y: float
    times: int = 1
    fireside: bool = False


class OilChange(Event, tag="oil"):
    """The oil was ``lit`` or ran ``out``, or these seconds of it came or went.

    It comes for one ``felled`` or a blow on the ``warden``, and goes on a ``brazier`` or a ``pot``.
    """

    why: str
    seconds: float
    x: float
    y: float


class RelicsOffered(Event, tag="offer"):
    """These relics, by id, now stand on the plinths."""

    names: list[str]


class RelicTaken(Event, tag="relic"):
    """The prince took the relic with this id."""

    name: str
    x: float
    y: float


class BellRings(Event, tag="bell"):
    """A roll rang the bell, which staggers hunters within ``reach``."""

    x: float
    y: float
    reach: float


class Debris(Event, tag="debris", omit_defaults=True):
    """The storm picked something up."""

    key: str
    kind: str
    x: float
    y: float
    caption: str | None = None


class Knockdown(Event, tag="knockdown"):
    """The prince was knocked off his feet."""

    id: Id = PRINCE


class GateOpens(Event, tag="gate"):
    """The gate began to open."""

    x: float


class Finish(Event, tag="finish"):
    """The prince left the level."""

    id: Id = PRINCE


class LevelBegins(Event, tag="level"):
    """The prince walked on into the next level. Its ``spawn`` and ``door`` events follow."""

    level: str


class CellChange(Event, tag="cell"):
    """The prince passed from one room to another. Out of doors is null."""

    before: str | None = field(name="from")
    to: str | None


class Doorway(Event, tag="doorway"):
    """The prince went into a house, or came out of it."""

    house: str
    inward: bool


class Examine(Event, tag="examine"):
    """The prince read a keepsake, or the loom."""

    note: Note


class Lost(Event, tag="lost"):
    """The prince fell into a pit."""

    x: float


class Returned(Event, tag="returned"):
    """The prince is back at the room's door."""

    x: float


class Pawl(Event, tag="pawl"):
    """The windlass locked."""


class ThingChange(Event, tag="thing"):
    """A thing changed. ``id`` counts the level's things of that ``kind``.

    ``to`` is, for a ``brazier``: ``lit``, ``out`` or ``smashed``; a ``cart``: ``gripped``,
    ``released``, ``falling``, ``landed`` or ``lost``; a ``rope``: ``smouldering`` or ``burnt``;
    a ``bridge``: ``down``; a ``weight``: ``landed``; a ``plate``: ``down`` or ``up``; a
    ``portcullis``: ``rising``, ``open``, ``falling`` or ``shut``; ``planks``: ``creaking`` or
    ``broken``; a ``barred_door``: ``broken``; a ``lantern``, by its bearer's id: ``lit``;
    ``pitch``, by its own id: ``lit`` or ``out``.
    """

    kind: str
    id: int
    to: str
    x: float
    y: float


class RoomEntered(Event, tag="room"):
    """The prince reached a room's entrance for the first time."""

    name: str


class CurioRead(Event, tag="curio"):
    """The prince looked into one of the level's curios."""

    id: int


class NightEnds(Event, tag="ending"):
    """The prince kindled the ``beacon``, or put out his torch and stopped in the ``dark``."""

    name: Ending


class PushBack(Event, tag="push_back"):
    """A probe: a move would have gone ``depth`` into something, and lost ``correction``."""

    path: str
    site: str
    depth: float
    normal: tuple[float, float]
    correction: float


class FloorContact(Event, tag="contact"):
    """A probe: the floor under the prince changed. Null is the air."""

    before: int | None = field(name="from")
    to: int | None
    x: float
    y: float


class GroundMiss(Event, tag="ground_miss"):
    """A probe: no floor under the prince, at an ``edge`` or, wrongly, while ``standing``."""

    path: str
    x: float
    y: float
