"""The table of hints: what each one says, where it applies and when it is due.

To add a hint, add a row to ``HINTS``. ``hint_scheduler.py`` decides which of the due rows show.
Conditions read the run and its events, never the devices, so bots and replays get the same hints.
"""

from collections.abc import Callable
from enum import Enum, Flag, auto
from math import inf
from typing import Final, NamedTuple

from prince.app.hud.hint_context import Mistake, Situation, hunted, standing_warden
from prince.app.input.bindings import Action
from prince.sim.arena import grenade
from prince.sim.drained import hunting
from prince.sim.events import PRINCE, Damage, GateOpens, Pin, Shove
from prince.sim.world import Act, Place, State
from prince.tuning import TICK_S, ticks
from prince.view.effects.throw_arc import at_close_quarters

OPENING_S: Final = 7.0  # how long a story level's title is shown
STRANGER_M: Final = 6.0


class Scope(Flag):
    """Where a hint applies. The two ``LEVEL`` scopes skip a map that places its own lessons."""

    FIRST_LEVEL = auto()
    LATER_LEVEL = auto()
    STORY = auto()
    PLAYED_STORY = auto()  # not in a replay
    ARENA = auto()
    FIRST_ARENA = auto()  # until the player has scored more than the first wave gives


class Priority(Enum):
    """What a line does about the line or banner that is already showing."""

    WAITS = auto()
    CUTS_IN = auto()  # replaces a line that has been up long enough to read
    AT_ONCE = auto()  # replaces any line, and ignores banners


class Control(NamedTuple):
    """Keys in the footer. They show while ``due``, until ``used`` or ``patience_s`` runs out."""

    scope: Scope
    words: str
    actions: tuple[Action, ...]
    due: Callable[[Situation], bool]
    used: Callable[[Situation], bool] = lambda now: False
    patience_s: float = 40.0


class Line(NamedTuple):
    """A sentence in the notice, said at most ``times`` in a run, with the key for ``action``."""

    scope: Scope
    words: str
    due: Callable[[Situation], bool]
    action: Action | None = None
    priority: Priority = Priority.WAITS
    times: float = 1


def _started(now: Situation) -> bool:
    return now.run.tick >= ticks(0.8)


def _past_first_wave(now: Situation) -> bool:
    return now.world.arena is not None and now.world.arena.wave > 1


def _near_a_stranger(now: Situation) -> bool:
    return not now.prince.inside and any(
        figure.state is State.WANDER and abs(figure.x - now.prince.x) <= STRANGER_M
        for figure in now.world.figures
    )


def _must_jump(now: Situation) -> bool:
    warden = standing_warden(now.world)
    return now.world.weather is not None or (warden is not None and (warden.health or 0) > 0)


def _after(mistake: Mistake, words: str, action: Action | None = None) -> Line:
    """A line that is said at the checkpoint, after a death that this mistake caused."""
    return _coaching(words, lambda now: now.respawned_after is mistake, action)


def _coaching(words: str, due: Callable[[Situation], bool], action: Action | None = None) -> Line:
    return Line(Scope.PLAYED_STORY, words, due, action, Priority.AT_ONCE, times=3)


def _news(scope: Scope, words: str, due: Callable[[Situation], bool]) -> Line:
    return Line(scope, words, due, priority=Priority.AT_ONCE, times=inf)


BEGINNER: Final = Scope.FIRST_LEVEL | Scope.FIRST_ARENA
SHOVED: Final = "Let him thrust, then step in and strike. He turns wild swings aside."
WARDEN: Final = Line(
    Scope.ARENA,
    "Jump his low sweep. Roll through the rest.",
    lambda now: standing_warden(now.world) is not None,
)

# Controls show left to right in this order. Of the lines that wait, the first due row is said.
HINTS: Final[tuple[Control | Line, ...]] = (
    Control(
        BEGINNER,
        "Move",
        (Action.LEFT, Action.RIGHT),
        _started,
        lambda now: abs(now.prince.walked_m) > 1.5,
    ),
    Control(
        Scope.FIRST_LEVEL,
        "Hold up the torch",
        (Action.TORCH,),
        _started,
        lambda now: now.prince.torch_up,
    ),
    Control(
        BEGINNER,
        "Sword",
        (Action.SWORD,),
        lambda now: hunted(now.run) or (_started(now) and now.run.tick < ticks(12)),
        lambda now: now.prince.act is Act.SWING,
    ),
    Control(
        BEGINNER,
        "Roll",
        (Action.ROLL,),
        lambda now: hunted(now.run),
        lambda now: now.prince.act is Act.ROLL,
        patience_s=12,
    ),
    Control(
        Scope.LATER_LEVEL,
        "Glance for a corner of paper. The rest have only rags",
        (Action.TORCH,),
        lambda now: bool(now.world.pages) and _near_a_stranger(now) and not hunted(now.run),
        lambda now: any(page.place is not Place.CARRIED for page in now.world.pages),
        patience_s=15,
    ),
    Control(  # the road's one fight can be walked past
        Scope.LATER_LEVEL,
        "Sword",
        (Action.SWORD,),
        lambda now: hunted(now.run) and not now.run.account.count("felled"),
        lambda now: now.prince.act is Act.SWING,
    ),
    Control(
        Scope.FIRST_LEVEL | Scope.LATER_LEVEL,
        "Reread his pages",
        (Action.PAGES,),
        lambda now: (
            bool(now.run.account.pages_read or now.run.account.notes) and not hunted(now.run)
        ),
        patience_s=6,
    ),
    Control(
        Scope.FIRST_ARENA,
        "Torch",
        (Action.TORCH,),
        lambda now: _started(now) and _past_first_wave(now),
        lambda now: now.prince.torch_up,
    ),
    Control(  # never offered in a melee, where trying it would kill the prince
        Scope.FIRST_ARENA,
        "Fire pot, from afar",
        (Action.GRENADE,),
        lambda now: _started(now) and not at_close_quarters(now.world),
        lambda now: now.prince.grenade_ticks > 0,
    ),
    Control(  # taught on every run, since few meet a gale or the Warden on their first
        Scope.ARENA,
        "Jump",
        (Action.JUMP,),
        _must_jump,
        lambda now: now.prince.vy > 0 and not now.prince.grounded,
        patience_s=12,
    ),
    Line(
        Scope.FIRST_LEVEL,
        "A glance is safe. A stare is not.",
        lambda now: now.prince.torch_up or now.run.tick * TICK_S > OPENING_S,
        priority=Priority.AT_ONCE,
    ),
    _after(Mistake.MISSED, "Wait for it, and strike as it reaches him. A miss leaves him open."),
    _after(Mistake.CAUGHT, "Face it, and strike each time it comes in reach, until it falls."),
    _after(
        Mistake.NEVER_SWUNG,
        "A stare wakes them, and one touch kills. Meet it with the sword.",
        Action.SWORD,
    ),
    _coaching(SHOVED, lambda now: bool(now.of(Shove)) and now.shoves > 1 and now.said != SHOVED),
    _news(
        Scope.STORY,
        "Not this door. Its writer is getting up.",
        lambda now: any(not pin.right for pin in now.of(Pin)),
    ),
    _news(Scope.STORY, "The gate is open.", lambda now: bool(now.of(GateOpens))),
    _news(
        Scope.ARENA,
        "His own pot burnt him. Throw it only while its ring is gold.",
        lambda now: any((hit.id, hit.by) == (PRINCE, "blast") for hit in now.of(Damage)),
    ),
    WARDEN,
    Line(  # only raises the score, so it waits for the second wave
        Scope.FIRST_ARENA,
        "Call them early with the torch. The sooner, the more they are worth.",
        lambda now: (
            _past_first_wave(now) and any(one.state is State.WANDER for one in now.world.figures)
        ),
        Action.TORCH,
    ),
    Line(  # shows no key, because a player who is shown a key presses it
        Scope.FIRST_ARENA,
        "A pot burns him too. Keep well back, and throw only while its ring is gold.",
        lambda now: grenade.is_ready(now.world),
    ),
    Line(
        Scope.FIRST_ARENA,
        "Let them come, and strike as they reach him. A miss leaves him open.",
        lambda now: any(map(hunting, now.world.figures)),
        Action.SWORD,
        Priority.CUTS_IN,
    ),
    Line(
        Scope.FIRST_ARENA,
        "Roll through them, and keep them all on one side.",
        lambda now: now.prince.hurt_ticks > 0,
        Action.ROLL,
        Priority.CUTS_IN,
    ),
    Line(
        Scope.FIRST_ARENA,
        "Hold up to take the stairs. They will follow.",
        _past_first_wave,
        Action.UP,
    ),
)
