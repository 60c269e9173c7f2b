"""The prince at work on a thing: hauling a cart, and holding his torch out to a fire or water."""

from collections.abc import Sequence
from typing import Final

from prince.content.levels.level import Level, Spot
from prince.sim.events import Event, ThingChange
from prince.sim.rules import Rules
from prince.sim.world import Prince, PrinceState, World
from prince.tuning import Tuning, ticks
from prince.view.actors.move_clips import move_clip
from prince.view.actors.wall_clearance import STANDS_OFF_M
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_distance, at_share, at_time
from prince.view.easing import approach, ease, mix

RING_M: Final = 0.69  # from the pivot of the hauling clips to the cart's side
HALT_TICKS: Final = 4  # a shorter stop keeps the stride
REACH_S: Final = 0.1
WITHDRAW_S: Final = 0.22
DWELL_TICKS: Final = ticks(0.16)
OFFER_S: Final = 0.35
BEACON_M: Final = (1.75, 2.25)  # the flame's height as an offer begins, and as it ends
TROUGH_M: Final = (1.2, 0.7)
STOOPED: Final = 0.17  # of the clip of taking a page
STOOP_S: Final = 0.14
SHORTEST_REACH_M: Final = 0.45  # any nearer, and the flame would be in his cloak


class Hauling:
    """Whether the prince pushes (1), pulls (-1) or only holds (0) a cart."""

    def __init__(self, art: ClipLibrary, prince: Prince) -> None:
        self._art = art
        self._walked_m = prince.walked_m
        self._way = self._still_ticks = 0

    def follow(self, prince: Prince) -> None:
        """Move on by one tick."""
        step_m, self._walked_m = prince.walked_m - self._walked_m, prince.walked_m
        self._still_ticks = 0 if step_m else self._still_ticks + 1
        if prince.act is not PrinceState.HAUL or self._still_ticks >= HALT_TICKS:
            self._way = 0
        elif step_m and prince.ticks:
            self._way = 1 if step_m > 0 else -1

    def pose(self, walked_m: float, time_s: float) -> Pose:
        """The hauling pose. Art without those clips stands and walks."""
        art = self._art
        if not self._way:
            return at_time(move_clip(art, "prince_haul") or art.clip("prince_idle"), time_s)
        gait = move_clip(art, "prince_push" if self._way > 0 else "prince_pull")
        return at_distance(gait or art.clip("prince_walk"), walked_m)


def haul_offset_m(world: World, tuning: Tuning, behind_m: float) -> float:
    """How far to draw a hauling prince from his position, to put his fist on the cart's ring.

    With a wall close behind him he is drawn over the cart instead.
    """
    prince = world.prince
    cart = min(world.carts, key=lambda c: abs(c.x - prince.x) + abs(c.y - prince.y), default=None)
    if cart is None:
        return 0.0
    ahead_m = (cart.x - prince.x) * prince.facing - tuning.cart.width_m / 2 - RING_M
    return prince.facing * max(ahead_m, STANDS_OFF_M - behind_m)


class TorchReach:
    """Moves the flame toward a brazier for a moment, or to the beacon or trough for an offer."""

    def __init__(self) -> None:
        self._target = 0j
        self._dwell_ticks = 0
        self._stoops = False
        self._before = self._now = 0.0

    def follow(self, world: World, rules: Rules, events: Sequence[Event]) -> None:
        """Move on by one tick."""
        prince, level, fire = world.prince, rules.levels[world.level], rules.tuning.fire
        self._dwell_ticks = max(self._dwell_ticks - 1, 0)
        for event in events:
            if isinstance(event, ThingChange) and event.kind == "brazier" and event.to != "smashed":
                bowl = _above(level, level.braziers[event.id], fire.height_m)
                if abs(bowl - complex(prince.x, prince.y + fire.height_m)) < 2 * fire.use_m:
                    self._target, self._dwell_ticks = bowl, DWELL_TICKS
        places = [(s, m) for s, m in ((level.beacon, BEACON_M), (level.trough, TROUGH_M)) if s]
        offering = prince.act is PrinceState.OFFER and bool(places)
        if offering:
            spot, heights_m = min(places, key=lambda place: abs(place[0].x - prince.x))
            self._stoops = spot is level.trough
            done = ease(0, max(ticks(fire.offer_s), 1), prince.ticks)
            self._target = _above(level, spot, mix(*heights_m, done))
        out = offering or (self._dwell_ticks > 0 and prince.act is PrinceState.FREE)
        across_s = OFFER_S if offering else REACH_S if out else WITHDRAW_S
        self._before, self._now = self._now, approach(self._now, out, across_s)

    def offer_pose(self, art: ClipLibrary, act_s: float, time_s: float) -> Pose:
        """The prince stands to reach the beacon, and stoops to reach the water."""
        if self._stoops:
            return at_share(art.clip("prince_take"), STOOPED * ease(0, STOOP_S, act_s))
        return at_time(art.clip("prince_idle"), time_s)

    def led(self, head: complex, feet: complex, facing: int, between: float) -> complex:
        """Where the torch's head goes instead, in metres ahead of and above the feet."""
        if not (share := ease(0, 1, mix(self._before, self._now, between))):
            return head
        apart = self._target - feet
        return (
            head + (complex(max(apart.real * facing, SHORTEST_REACH_M), apart.imag) - head) * share
        )


def _above(level: Level, spot: Spot, high_m: float) -> complex:
    return complex(spot.x, level.floors[spot.floor].height(spot.x) + high_m)
