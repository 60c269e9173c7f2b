"""What the arena says: a banner as each wave begins and ends, and advice when it first matters.

It says one thing at a time. Advice waits for a banner and gives way to one, and while the Warden
stands nothing is said that is not about him, unless his own pot burns him.

A newcomer has about nine seconds before the first of them reaches him. They are spent on the pot
and the sword, in place of the first wave's banner; what only raises the score waits for the second.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from prince.app.bindings import Action
from prince.app.lessons import past_the_first_wave
from prince.app.look import theme
from prince.app.look.kit import MIDDLE_X, Kit, shown
from prince.app.notice import Notice
from prince.sim import grenade, waves
from prince.sim.drained import hunting
from prince.sim.events import PRINCE, Damage, Event, Wave, WaveCleared
from prince.sim.rules import Rules
from prince.sim.world import Kind, Run, State, World
from prince.tuning import TICK_S
from prince.view.canvas import Canvas

BANNER_S: Final = 2.6
BANNER_Y: Final = 246
FADE_S: Final = 0.35
READING_S: Final = 2.5  # advice that is cut off sooner is given again


class Advice(NamedTuple):
    """A line that is said once, with the control it calls for.

    An ``urgent`` one cuts in on a line that has been up long enough to read.
    """

    words: str
    action: Action | None
    due: Callable[[World], bool]
    urgent: bool = False


WARDEN_ADVICE: Final = Advice(
    "Jump his low sweep. Roll through the rest.",
    None,
    lambda world: any(
        one.kind is Kind.BOSS and one.state is not State.DOWNED for one in world.figures
    ),
)
POT_ADVICE: Final = Advice(
    "A pot burns him too. Keep well back, and throw only while its ring is gold.",
    None,  # whoever is shown a key presses it
    grenade.is_ready,
)
SWORD_ADVICE: Final = Advice(
    "Let them come, and strike as they reach him. A miss leaves him open.",
    Action.SWORD,
    lambda world: any(map(hunting, world.figures)),
    urgent=True,
)
ROLL_ADVICE: Final = Advice(
    "Roll through them, and keep them all on one side.",
    Action.ROLL,
    lambda world: world.prince.hurt_ticks > 0,
    urgent=True,
)
BURNT: Final = Advice(
    "His own pot burnt him. Throw it only while its ring is gold.", None, lambda world: False
)
OPENING_ADVICE: Final = (
    Advice(
        "Call them early with the torch. The sooner, the more they are worth.",
        Action.TORCH,
        lambda world: (
            past_the_first_wave(world) and any(one.state is State.WANDER for one in world.figures)
        ),
    ),
    POT_ADVICE,
    SWORD_ADVICE,
    ROLL_ADVICE,
    Advice("Hold up to take the stairs. They will follow.", Action.UP, past_the_first_wave),
)


class Herald:
    """A ``newcomer`` is given the opening advice; everyone is warned of the Warden."""

    def __init__(self, notice: Notice, *, newcomer: bool) -> None:
        self._notice, self._newcomer = notice, newcomer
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
            if isinstance(event, Damage) and (event.id, event.by) == (PRINCE, "blast"):
                self._say(BURNT)
            elif isinstance(event, Wave) and (event.number > 1 or event.boss or not self._newcomer):
                self._show(*_announced(event, run.world, rules))
            elif isinstance(event, WaveCleared):
                points = rules.tuning.score.wave * event.number
                self._show(f"Wave {event.number} has fallen", f"+{points:,}")
        if self._age_s >= BANNER_S and not (self._notice.words and self._said_s < READING_S):
            self._advise(run.world)

    def draw(self, canvas: Canvas, kit: Kit) -> None:
        """The banner, if one is up."""
        if alpha := shown(self._age_s, BANNER_S, fade_s=FADE_S):
            title, aside = self._banner
            kit.smudge(canvas, (MIDDLE_X, BANNER_Y + 44), (1000, 300), 0.6 * alpha)
            kit.heading(canvas, title, (MIDDLE_X, BANNER_Y), theme.HEADING, alpha)
            kit.centred(canvas, aside, (MIDDLE_X, BANNER_Y + 96), theme.ASIDE, theme.PAPER, alpha)

    def _advise(self, world: World) -> None:
        if world.arena and world.arena.resting:  # the next banner would cut it off
            return
        duel = WARDEN_ADVICE.due(world)
        due = (one for one in self._unsaid if one.due(world) and (one is WARDEN_ADVICE) == duel)
        busy = bool(self._notice.words)
        if advice := next((one for one in due if one.urgent or not busy), None):
            self._unsaid.remove(advice)
            self._say(advice)

    def _say(self, advice: Advice) -> None:
        self._break_off()
        self._saying, self._said_s = advice, 0.0
        self._notice.say(advice.words, advice.action)

    def _break_off(self) -> None:
        if self._saying and self._saying is not BURNT and self._said_s < READING_S:
            self._unsaid.insert(0, self._saying)
        self._saying = None

    def _show(self, title: str, aside: str) -> None:
        """A banner that replaces another takes over its fade, so the picture does not blink."""
        if self._saying is not BURNT:  # the same blast may have ended the wave
            self._break_off()
            self._notice.hush()
        self._banner = title, aside
        self._age_s = max(0.0, min(FADE_S, self._age_s, BANNER_S - self._age_s))


def _announced(wave: Wave, world: World, rules: Rules) -> tuple[str, str]:
    if wave.boss:
        return "The Warden", "He does not flinch."
    gale = rules.levels[world.level].storm and waves.has_gale(wave.number, rules.tuning.arena)
    return f"Wave {wave.number}", f"{wave.size} are coming{', and a gale' if gale else ''}."
