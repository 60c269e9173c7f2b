"""What the arena says: a banner as each wave begins and ends, and advice when it first matters.

It says one thing at a time. Advice waits for a banner and gives way to one, and while the Warden
stands nothing is said that is not about him.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from prince.app.bindings import Action
from prince.app.look import theme
from prince.app.look.kit import MIDDLE_X, Kit, shown
from prince.app.notice import Notice
from prince.sim import grenade, waves
from prince.sim.drained import hunting
from prince.sim.events import Event, Wave, WaveCleared
from prince.sim.rules import Rules
from prince.sim.world import Kind, Run, State, World
from prince.tuning import TICK_S, ticks
from prince.view.canvas import Canvas

BANNER_S: Final = 2.6
BANNER_Y: Final = 290
FADE_S: Final = 0.35
READING_S: Final = 2.5  # advice that is cut off sooner is given again


class Advice(NamedTuple):
    """A line that is said once, with the control it calls for."""

    words: str
    action: Action | None
    due: Callable[[World], bool]


WARDEN_ADVICE: Final = Advice(
    "Jump his low sweep. Roll through the rest.",
    None,
    lambda world: any(
        one.kind is Kind.BOSS and one.state is not State.DOWNED for one in world.figures
    ),
)
OPENING_ADVICE: Final = (
    Advice(
        "Call them early with the torch. The sooner, the more they are worth.",
        Action.TORCH,
        lambda world: any(figure.state is State.WANDER for figure in world.figures),
    ),
    Advice(
        "A pot burns all within its ring. Stay out of it.",
        Action.GRENADE,
        lambda world: grenade.is_ready(world) and any(map(hunting, world.figures)),
    ),
    Advice(
        "Hold up to take the stairs. They will follow.",
        Action.UP,
        lambda world: world.ticks > ticks(20),
    ),
)


class Herald:
    """A ``newcomer`` is given the opening advice; everyone is warned of the Warden."""

    def __init__(self, notice: Notice, *, newcomer: bool) -> None:
        self._notice = notice
        self._unsaid = [WARDEN_ADVICE, *(OPENING_ADVICE if newcomer else ())]
        self._saying: Advice | None = None
        self._said_s = 0.0
        self._banner = "", ""
        self._age_s = BANNER_S

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        self._age_s += TICK_S
        self._said_s += TICK_S
        if run.tick == 1:
            self._show(rules.levels[run.world.level].title, "Stand as long as you can.")
        for event in events:
            if isinstance(event, Wave):
                self._show(*_announced(event, run.world, rules))
            elif isinstance(event, WaveCleared):
                points = rules.tuning.score.wave * event.number
                self._show(f"Wave {event.number} has fallen", f"+{points:,}")
        if not self._notice.words and self._age_s >= BANNER_S:
            self._advise(run.world)

    def draw(self, canvas: Canvas, kit: Kit) -> None:
        """The banner, if one is up."""
        if alpha := shown(self._age_s, BANNER_S, fade_s=FADE_S):
            title, aside = self._banner
            kit.smudge(canvas, (MIDDLE_X, BANNER_Y + 24), (1100, 360), 0.7 * alpha)
            kit.heading(canvas, title, (MIDDLE_X, BANNER_Y), theme.HEADING, alpha)
            kit.centred(canvas, aside, (MIDDLE_X, BANNER_Y + 100), theme.ASIDE, theme.PAPER, alpha)

    def _advise(self, world: World) -> None:
        if world.arena and world.arena.resting:  # the next banner would cut it off
            return
        duel = WARDEN_ADVICE.due(world)
        due = (one for one in self._unsaid if one.due(world) and (one is WARDEN_ADVICE) == duel)
        if advice := next(due, None):
            self._unsaid.remove(advice)
            self._saying, self._said_s = advice, 0.0
            self._notice.say(advice.words, advice.action)

    def _show(self, title: str, aside: str) -> None:
        """A banner that replaces another takes over its fade, so the picture does not blink."""
        if self._saying and self._said_s < READING_S:
            self._unsaid.insert(0, self._saying)
        self._saying = None
        self._notice.hush()
        self._banner = title, aside
        self._age_s = max(0.0, min(FADE_S, self._age_s, BANNER_S - self._age_s))


def _announced(wave: Wave, world: World, rules: Rules) -> tuple[str, str]:
    if wave.boss:
        return "The Warden", "He does not flinch."
    gale = rules.levels[world.level].storm and waves.has_gale(wave.number, rules.tuning.arena)
    return f"Wave {wave.number}", f"{wave.size} are coming{', and a gale' if gale else ''}."
