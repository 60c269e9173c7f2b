"""Everything that changes in play, as plain data.

State refers by id or index and holds no sets, so one generic call snapshots it. Saves and replays
hold these structs, so changing a field needs a line in ``store/migrations.py``. Counters such as
``ticks`` and ``walked_m`` are kept for the view too: its clips are functions of them.
"""

from enum import StrEnum
from typing import Annotated, Final, Literal

from msgspec import Struct, field

from prince.content.bounds import Amount, Count, Finite, Metres, Seed, Share, Way, within
from prince.sim.dice import Dice
from prince.sim.physics.objects import Corpse, Crate, Grenade, Speed, Weather
from prince.sim.things.state import (
    BarredDoor,
    Brazier,
    Bridge,
    Cart,
    Counterweight,
    Planks,
    Plate,
    Portcullis,
    Rope,
    Windlass,
)

BUILDS = 4
STILL_POSES = 4
DEEDS = ("glanced", "known", "fight", "snatched", "felled", "wronged", "sent_home", "death")
OUTCOMES = ("finished", "dead")
Ending = Literal["beacon", "dark"]

Build = Annotated[int, within(0, BUILDS - 1)]


class PrinceState(StrEnum):
    """What the prince is busy with."""

    FREE = "free"
    SWING = "swing"
    ROLL = "roll"
    SHOVED = "shoved"
    KNOCKED = "knocked"
    GRIP = "grip"
    LOST = "lost"
    DEAD = "dead"
    HANG = "hang"
    CLIMB = "climb"
    HAUL = "haul"  # a cart, pushed or pulled
    OFFER = "offer"  # the torch, to the beacon or the trough


HANDS_FREE = (PrinceState.FREE, PrinceState.SWING)
ON_A_LIP = (PrinceState.HANG, PrinceState.CLIMB)
OUT_OF_PLAY = (PrinceState.DEAD, PrinceState.LOST)


class DrainedState(StrEnum):
    """The eight states of a Drained."""

    WANDER = "wander"
    STEP_DOWN = "step_down"
    RUSH = "rush"
    STAGGER = "stagger"
    DOWNED = "downed"
    RISING = "rising"
    HOMING = "homing"
    HOME = "home"


class Role(StrEnum):
    """What a figure does while it is left alone."""

    STILL = "still"
    WORKER = "worker"
    PACER = "pacer"
    GATEKEEPER = "gatekeeper"
    WAVE = "wave"
    BOSS = "boss"
    FOLLOWER = "follower"  # woken earlier in the night, and come up behind him


class Breed(StrEnum):
    """How a figure of a wave is built."""

    PLAIN = "plain"
    FRAIL = "frail"
    HEAVY = "heavy"


class Attack(StrEnum):
    """The Warden's three attacks."""

    THRUST = "thrust"
    SWEEP = "sweep"
    CHARGE = "charge"


class AttackPhase(StrEnum):
    """The gatekeeper's and the Warden's attack cycle. ``THRUST`` is any attack's active part."""

    READY = "ready"
    WINDUP = "windup"
    THRUST = "thrust"
    RECOVER = "recover"

    def following(self) -> "AttackPhase":
        """The next phase of the cycle."""
        cycle = list(AttackPhase)
        return cycle[(cycle.index(self) + 1) % len(cycle)]


# Python 3.11 takes as long to look a member up on its enum as to make five calls. Code that runs
# for every figure on every tick uses these names.
WANDER: Final = DrainedState.WANDER
STEP_DOWN: Final = DrainedState.STEP_DOWN
RUSH: Final = DrainedState.RUSH
STAGGER: Final = DrainedState.STAGGER
DOWNED: Final = DrainedState.DOWNED
RISING: Final = DrainedState.RISING
HOMING: Final = DrainedState.HOMING
HOME: Final = DrainedState.HOME
PACER: Final = Role.PACER
GATEKEEPER: Final = Role.GATEKEEPER
WAVE: Final = Role.WAVE
BOSS: Final = Role.BOSS
FOLLOWER: Final = Role.FOLLOWER
PLAIN: Final = Breed.PLAIN
FRAIL: Final = Breed.FRAIL
ROLLING: Final = PrinceState.ROLL
DEAD: Final = PrinceState.DEAD
READY: Final = AttackPhase.READY


class PageState(StrEnum):
    """Where a page is."""

    CARRIED = "carried"
    FALLEN = "fallen"
    HELD = "held"
    PINNED = "pinned"


class Walker(Struct, kw_only=True):
    """Somebody on a floor. ``y`` is the height of the feet and ``facing`` is 1 right, -1 left."""

    floor: Count
    x: Metres
    y: Metres
    facing: Way = 1
    walked_m: Finite = 0.0  # runs backward when he backs away


class Swing(Struct):
    """The current or last swing. A wild one comes out of a flurry of wasted presses."""

    struck: list[Count] = []
    wild: bool = False
    link: Count = 0  # swings that landed in a row before it
    step_m: Amount | None = None  # left of its step, if it is one that steps
    final: bool = False  # whether it would fell the hunter ahead


class Prince(Walker, kw_only=True):
    """The player. In the air, ``floor`` is the one that the prince last stood on."""

    vx: Speed = 0.0
    vy: Speed = 0.0
    grounded: bool = True
    grace_ticks: Count = 0  # left in which a jump still works (coyote time)
    act: PrinceState = PrinceState.FREE
    ticks: Count = 0  # in this act
    thrown: Way = 0  # the way a roll or a shove carries him
    rest_ticks: Count = 0  # left before he may roll again
    swing: Swing = field(default_factory=Swing)
    flurry_ticks: Count = 0  # left in which a new swing is wild
    presses: dict[Count, Count] = {}  # the input buffer: ticks left for each button
    torch_up: bool = False
    pitch_deg: Annotated[float, within(-90, 90)] = 0.0  # above level, the way he faces
    pages: list[str] = []  # the houses that the pages in his hand answer, oldest first
    health: Amount = 0.0  # only an arena counts it
    hurt_ticks: Count = 0  # left in which no touch counts
    grenade_ticks: Count = 0  # left before he may throw again
    throw_deg: Annotated[float, within(-360, 360)] = 0.0  # the aim, anticlockwise from the right
    inside: str | None = None  # the house he has gone into
    cell: str | None = None  # the room he is in
    came_in: tuple[Count, Metres] | None = None  # the floor and x where he entered that room
    torch_rest_ticks: Count = 0  # left before the torch may rise again
    chain_ticks: Count = 0  # left in which a swing follows on from the last blow
    run_ticks: Count = 0  # of the unbroken running that builds to a sprint
    lip: Count | None = None  # the one that he holds, by its index in ``ledges.holds``
    let_go: bool = False  # he has dropped from a lip, and catches none until he lands
    on_cart: Count | None = None  # the one that he stands on; ``floor`` is then the cart's


class Figure(Walker, kw_only=True):
    """One of the Drained. ``lane`` is 1 at the back and 0 on the road."""

    id: Count
    role: Role
    kind: str = ""  # a key of figures.toml, or empty for an ordinary figure
    slot: Count | None = None
    loop: str | None = None
    carries: str | None = None  # the house it wrote for, even after the page has fallen
    build: Build = 0
    pose: Annotated[int, within(0, STILL_POSES - 1)] = 0
    own_facing: Way = 1
    state: DrainedState = DrainedState.WANDER
    ticks: Count = 0  # in this state
    lane: Share = 1.0
    loop_ticks: Count = 0
    light_ticks: Count = 0  # of unbroken light while it wanders
    watching: bool = False  # also a hunter that is standing to wait for the prince
    revealed: bool = False
    afoot_ticks: Count = 0  # since it reached the road or got up
    hits: Count = 0
    blow: Way = 1  # the way the last blow pushed it
    felled: bool = False
    woken: bool = False
    sent_home: bool = False
    spear: AttackPhase = AttackPhase.READY
    spear_ticks: Count = 0
    breed: Breed = Breed.PLAIN
    health: Amount | None = None  # in an arena it replaces the count of hits
    full_health: Amount = 0.0
    crowded: bool = False  # close behind another hunter
    attack: Attack = Attack.THRUST
    person: str | None = None  # an id in people.toml
    robbed: bool = False  # its page was snatched, and it has not been felled since
    touched_by: list[str] = []  # the sources of the lights that are on it
    fire: str | None = None  # the source of the fire that it goes for, in place of the prince
    lantern: bool = False  # a lamplighter's, once kindled
    held: bool = False  # a mourner, kept still by light
    charge: Way = 0  # the way that the blind Warden will charge next
    fall_mps: Amount | None = None  # while it falls from a floor that has gone
    stays_down: bool = False
    standing: bool = False  # of a wave that waits where it was dealt


class Page(Struct):
    """A writer's last words. ``floor``, ``x`` and ``y`` mean something once it has fallen."""

    house: str
    writer: Count
    place: PageState = PageState.CARRIED
    floor: Count = 0
    x: Metres = 0.0
    y: Metres = 0.0
    seen: bool = False  # light has touched it where it lies
    ticks: Count = 0  # since it last fell


class Keepsake(Struct):
    """A thing on one of the level's shelves. It belongs to the text dealt to ``house``."""

    shelf: Count
    house: str
    sort: Literal["keepsake", "near_miss", "loom"]
    seen: bool = False  # the raised torch has been on it


class Offer(Struct):
    """A relic on one of the level's plinths."""

    relic: str
    plinth: Count
    light_ticks: Count = 0  # of the unbroken stare that takes it


class Pitch(Struct):
    """A patch of burning pitch, on a floor."""

    id: Count
    floor: Count
    x: Metres
    y: Metres
    ticks: Count = 0  # since it was kindled


class Arena(Struct):
    """The waves. Between two, ``wave`` is the one to come and ``resting`` is true."""

    wave: Annotated[int, within(1, 10_000_000)]
    dice: Dice
    wait_ticks: Count  # until the next wave or arrival
    resting: bool = True
    arrived: Count = 0
    to_come: Count = 0
    flare_x: Metres | None = None  # where the Warden is about to appear
    next_id: Count = 0
    score: Count = 0
    felled: Count = 0
    called: Count = 0
    oil_s: Amount = 0.0
    burning: bool = False  # the oil, from a wave's first waking to its last felling
    multiplier: Count = 1  # of a felling on the next tick
    relics: list[str] = []  # ids in relics.toml, in the order taken
    offers: list[Offer] = []
    pitch: list[Pitch] = []


class World(Struct):
    """One level in play. ``texts`` gives the id of the text dealt to each house."""

    level: str
    prince: Prince
    figures: list[Figure]
    pages: list[Page]
    texts: dict[str, str]
    ticks: Count = 0
    gate_ticks: Count = 0  # since it began to open
    checkpoints_passed: list[Count] = []  # by their index in the level
    arena: Arena | None = None
    pots: list[Grenade] = []
    bodies: list[Crate | Corpse] = []
    corpses: bytes = b""  # those that have settled, packed by ``corpses.py``
    weather: Weather | None = None
    keepsakes: list[Keepsake] = []
    windlass: Windlass | None = None
    room: str | None = None  # the latest of the level's rooms that the prince has entered
    braziers: list[Brazier] = []
    carts: list[Cart] = []
    ropes: list[Rope] = []
    bridges: list[Bridge] = []
    weights: list[Counterweight] = []
    plates: list[Plate] = []
    portcullises: list[Portcullis] = []
    planks: list[Planks] = []
    barred_doors: list[BarredDoor] = []
    muster_ticks: Count = 0  # since the prince passed the level's muster

    def figure(self, figure_id: int) -> Figure:
        """The figure with this id."""
        return next(figure for figure in self.figures if figure.id == figure_id)

    def has_its_page(self, figure: Figure) -> bool:
        """Whether the figure wrote a page, and is carrying it now."""
        return any(p.writer == figure.id and p.place is PageState.CARRIED for p in self.pages)

    def page(self, house: str) -> Page:
        """The page that answers this house."""
        return next(page for page in self.pages if page.house == house)


class Deed(Struct, frozen=True):
    """One line of the account, with enough of the figure to draw it at dawn."""

    tick: Count
    level: str
    what: str  # one of DEEDS
    figure: Count
    role: Role = Role.STILL
    build: Build = 0
    carries: str | None = None
    person: str | None = None
    kind: str = ""


class Note(Struct, frozen=True):
    """A keepsake that the prince has read: where he found it, and which text it belongs to."""

    found_in: str
    house: str
    text_id: str
    sort: Literal["keepsake", "near_miss", "loom"]


class Account(Struct):
    """What outlives a death: what the prince has read, by house, and what he has done."""

    pages_read: dict[str, str] = {}  # house: text id, in the order he took them
    houses_read: list[str] = []
    deeds: list[Deed] = []
    notes: list[Note] = []
    blows: Count = 0  # that landed
    deaths: Count = 0
    damage: Amount = 0.0  # that he took

    def count(self, what: str) -> int:
        """How many deeds of one sort there are."""
        return sum(deed.what == what for deed in self.deeds)


class Run(Struct):
    """A whole attempt. ``tick`` only ever rises; the world's own ticks go back on a death.

    A run that goes ``onward`` passes from each level to its next, instead of finishing. One
    with an ``only_room`` finishes on leaving that room.
    """

    seed: Seed
    world: World
    checkpoint: World
    account: Account = field(default_factory=Account)
    tick: Count = 0
    outcome: str | None = None
    onward: bool = False
    only_room: str | None = None
    ending: Ending | None = None
