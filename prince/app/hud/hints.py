"""The table of hints: what each one says, where it applies and when it is due.

To add a hint, add a row to ``HINTS``. ``hint_scheduler.py`` decides which of the due rows show.
Conditions read the run and its events, never the devices, so bots and replays get the same hints.
"""

from collections.abc import Callable
from enum import Enum, Flag, auto
from math import inf
from typing import Final, NamedTuple

from prince.app.hud.hint_context import HintContext, Mistake, hunted, standing_warden
from prince.app.input.bindings import Action
from prince.sim.arena import grenade
from prince.sim.drained import hunting
from prince.sim.events import PRINCE, Damage, GateOpens, Pin, Shove
from prince.sim.world import DrainedState, PageState, PrinceState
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


class ControlHint(NamedTuple):
    """Keys in the footer. They show while ``due``, until ``used`` or ``patience_s`` runs out."""

    scope: Scope
    words: str
    actions: tuple[Action, ...]
    due: Callable[[HintContext], bool]
    used: Callable[[HintContext], bool] = lambda ctx: False
    patience_s: float = 40.0


class LineHint(NamedTuple):
    """A sentence in the notice, said at most ``times`` in a run, with the key for ``action``."""

    scope: Scope
    words: str
    due: Callable[[HintContext], bool]
    action: Action | None = None
    priority: Priority = Priority.WAITS
    times: float = 1


def _started(ctx: HintContext) -> bool:
    return ctx.run.tick >= ticks(0.8)


def _past_first_wave(ctx: HintContext) -> bool:
    return ctx.world.arena is not None and ctx.world.arena.wave > 1


def _near_a_stranger(ctx: HintContext) -> bool:
    return not ctx.prince.inside and any(
        figure.state is DrainedState.WANDER and abs(figure.x - ctx.prince.x) <= STRANGER_M
        for figure in ctx.world.figures
    )


def _must_jump(ctx: HintContext) -> bool:
    warden = standing_warden(ctx.world)
    return ctx.world.weather is not None or (warden is not None and (warden.health or 0) > 0)


def _after(mistake: Mistake, words: str, action: Action | None = None) -> LineHint:
    """A line that is said at the checkpoint, after a death that this mistake caused."""
    return _coaching(words, lambda ctx: ctx.respawned_after is mistake, action)


def _coaching(
    words: str, due: Callable[[HintContext], bool], action: Action | None = None
) -> LineHint:
    return LineHint(Scope.PLAYED_STORY, words, due, action, Priority.AT_ONCE, times=3)


def _news(scope: Scope, words: str, due: Callable[[HintContext], bool]) -> LineHint:
    return LineHint(scope, words, due, priority=Priority.AT_ONCE, times=inf)


BEGINNER: Final = Scope.FIRST_LEVEL | Scope.FIRST_ARENA
SHOVED: Final = "Let him thrust, then step in and strike. He turns wild swings aside."
WARDEN: Final = LineHint(
    Scope.ARENA,
    "Jump his low sweep. Roll through the rest.",
    lambda ctx: standing_warden(ctx.world) is not None,
)

# Controls show left to right in this order. Of the lines that wait, the first due row is said.
HINTS: Final[tuple[ControlHint | LineHint, ...]] = (
    ControlHint(
        BEGINNER,
        "Move",
        (Action.LEFT, Action.RIGHT),
        _started,
        lambda ctx: abs(ctx.prince.walked_m) > 1.5,
    ),
    ControlHint(
        Scope.FIRST_LEVEL,
        "Hold up the torch",
        (Action.TORCH,),
        _started,
        lambda ctx: ctx.prince.torch_up,
    ),
    ControlHint(
        BEGINNER,
        "Sword",
        (Action.SWORD,),
        lambda ctx: hunted(ctx.run) or (_started(ctx) and ctx.run.tick < ticks(12)),
        lambda ctx: ctx.prince.act is PrinceState.SWING,
    ),
    ControlHint(
        BEGINNER,
        "Roll",
        (Action.ROLL,),
        lambda ctx: hunted(ctx.run),
        lambda ctx: ctx.prince.act is PrinceState.ROLL,
        patience_s=12,
    ),
    ControlHint(
        Scope.LATER_LEVEL,
        "Glance for a corner of paper. The rest have only rags",
        (Action.TORCH,),
        lambda ctx: bool(ctx.world.pages) and _near_a_stranger(ctx) and not hunted(ctx.run),
        lambda ctx: any(page.place is not PageState.CARRIED for page in ctx.world.pages),
        patience_s=15,
    ),
    ControlHint(  # the road's one fight can be walked past
        Scope.LATER_LEVEL,
        "Sword",
        (Action.SWORD,),
        lambda ctx: hunted(ctx.run) and not ctx.run.account.count("felled"),
        lambda ctx: ctx.prince.act is PrinceState.SWING,
    ),
    ControlHint(
        Scope.FIRST_LEVEL | Scope.LATER_LEVEL,
        "Reread his pages",
        (Action.PAGES,),
        lambda ctx: (
            bool(ctx.run.account.pages_read or ctx.run.account.notes) and not hunted(ctx.run)
        ),
        patience_s=6,
    ),
    ControlHint(
        Scope.FIRST_ARENA,
        "Torch",
        (Action.TORCH,),
        lambda ctx: _started(ctx) and _past_first_wave(ctx),
        lambda ctx: ctx.prince.torch_up,
    ),
    ControlHint(  # never offered in a melee, where trying it would kill the prince
        Scope.FIRST_ARENA,
        "Fire pot, from afar",
        (Action.GRENADE,),
        lambda ctx: _started(ctx) and not at_close_quarters(ctx.world),
        lambda ctx: ctx.prince.grenade_ticks > 0,
    ),
    ControlHint(  # taught on every run, since few meet a gale or the Warden on their first
        Scope.ARENA,
        "Jump",
        (Action.JUMP,),
        _must_jump,
        lambda ctx: ctx.prince.vy > 0 and not ctx.prince.grounded,
        patience_s=12,
    ),
    LineHint(
        Scope.FIRST_LEVEL,
        "A glance is safe. A stare is not.",
        lambda ctx: ctx.prince.torch_up or ctx.run.tick * TICK_S > OPENING_S,
        priority=Priority.AT_ONCE,
    ),
    _after(Mistake.MISSED, "Wait for it, and strike as it reaches him. A miss leaves him open."),
    _after(Mistake.CAUGHT, "Face it, and strike each time it comes in reach, until it falls."),
    _after(
        Mistake.NEVER_SWUNG,
        "A stare wakes them, and one touch kills. Meet it with the sword.",
        Action.SWORD,
    ),
    _coaching(SHOVED, lambda ctx: bool(ctx.of(Shove)) and ctx.shoves > 1 and ctx.said != SHOVED),
    _news(
        Scope.STORY,
        "Not this door. Its writer is getting up.",
        lambda ctx: any(not pin.right for pin in ctx.of(Pin)),
    ),
    _news(Scope.STORY, "The gate is open.", lambda ctx: bool(ctx.of(GateOpens))),
    _news(
        Scope.ARENA,
        "His own pot burnt him. Throw it only while its ring is gold.",
        lambda ctx: any((hit.id, hit.by) == (PRINCE, "blast") for hit in ctx.of(Damage)),
    ),
    WARDEN,
    LineHint(  # only raises the score, so it waits for the second wave
        Scope.FIRST_ARENA,
        "Call them early with the torch. The sooner, the more they are worth.",
        lambda ctx: (
            _past_first_wave(ctx)
            and any(one.state is DrainedState.WANDER for one in ctx.world.figures)
        ),
        Action.TORCH,
    ),
    LineHint(  # shows no key, because a player who is shown a key presses it
        Scope.FIRST_ARENA,
        "A pot burns him too. Keep well back, and throw only while its ring is gold.",
        lambda ctx: grenade.is_ready(ctx.world),
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Let them come, and strike as they reach him. A miss leaves him open.",
        lambda ctx: any(map(hunting, ctx.world.figures)),
        Action.SWORD,
        Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Roll through them, and keep them all on one side.",
        lambda ctx: ctx.prince.hurt_ticks > 0,
        Action.ROLL,
        Priority.CUTS_IN,
    ),
    LineHint(
        Scope.FIRST_ARENA,
        "Hold up to take the stairs. They will follow.",
        _past_first_wave,
        Action.UP,
    ),
)
