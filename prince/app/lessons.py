"""The few controls a newcomer needs, each shown when it first matters and gone once it is used.

Whether one was used is read from the world, not from the devices, so a bot learns them too.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from prince.app.bindings import Action
from prince.app.look.kit import FOOTER_Y, Hint, Kit
from prince.sim.drained import hunting
from prince.sim.world import Act, Kind, Place, Run, State, World
from prince.tuning import TICK_S, ticks
from prince.view.aim import at_close_quarters
from prince.view.canvas import Canvas

FADE_S: Final = 0.9
PATIENCE_S: Final = 40.0
THREAT_M: Final = 12.0
STRANGER_M: Final = 6.0


class Lesson(NamedTuple):
    """A hint, when it is due, and what shows that it has been learnt."""

    hint: Hint
    due: Callable[[Run], bool]
    learnt: Callable[[Run], bool]
    patience_s: float = PATIENCE_S


def _after_the_title(run: Run) -> bool:
    return run.tick >= ticks(0.8)


def hunted(run: Run) -> bool:
    """Whether anyone is coming for him. A hunter left far behind only waits, unless woken."""
    return any(
        abs(figure.x - run.world.prince.x) <= THREAT_M
        or (figure.woken and figure.kind is not Kind.GATEKEEPER)
        for figure in filter(hunting, run.world.figures)
    )


def past_the_first_wave(world: World) -> bool:
    """Whether a newcomer to the arena can spare a thought for anything but staying alive."""
    return world.arena is not None and world.arena.wave > 1


def _near_a_stranger(run: Run) -> bool:
    prince = run.world.prince
    return not prince.inside and any(
        figure.state is State.WANDER and abs(figure.x - prince.x) <= STRANGER_M
        for figure in run.world.figures
    )


MOVE: Final = Lesson(
    ((Action.LEFT, Action.RIGHT), "Move"),
    _after_the_title,
    lambda run: abs(run.world.prince.walked_m) > 1.5,
)
SWORD: Final = Lesson(
    ((Action.SWORD,), "Sword"),
    lambda run: hunted(run) or (_after_the_title(run) and run.tick < ticks(12)),
    lambda run: run.world.prince.act is Act.SWING,
)
ROLL: Final = Lesson(
    ((Action.ROLL,), "Roll"), hunted, lambda run: run.world.prince.act is Act.ROLL, 12
)
REREAD: Final = Lesson(
    ((Action.PAGES,), "Reread his pages"),
    lambda run: bool(run.account.pages_read or run.account.notes) and not hunted(run),
    lambda run: False,
    6,
)
PAPER: Final = Lesson(
    ((Action.TORCH,), "Glance for a corner of paper. The rest have only rags"),
    lambda run: bool(run.world.pages) and _near_a_stranger(run) and not hunted(run),
    lambda run: any(page.place is not Place.CARRIED for page in run.world.pages),
    15,
)
UNTRIED_SWORD: Final = SWORD._replace(  # the road's one fight can be walked past
    due=lambda run: hunted(run) and not run.account.count("felled")
)
LATER_LESSONS: Final = (PAPER, UNTRIED_SWORD, REREAD)
STORY_LESSONS: Final = (
    MOVE,
    Lesson(
        ((Action.TORCH,), "Hold up the torch"),
        _after_the_title,
        lambda run: run.world.prince.torch_up,
    ),
    SWORD,
    ROLL,
    REREAD,
)
ARENA_LESSONS: Final = (
    MOVE,
    SWORD,
    ROLL,
    Lesson(
        ((Action.TORCH,), "Torch"),
        lambda run: _after_the_title(run) and past_the_first_wave(run.world),
        lambda run: run.world.prince.torch_up,
    ),
    Lesson(  # never offered in a melee, where trying it would kill him
        ((Action.GRENADE,), "Fire pot, from afar"),
        lambda run: _after_the_title(run) and not at_close_quarters(run.world),
        lambda run: run.world.prince.grenade_ticks > 0,
    ),
)


class Lessons:
    """How plainly each lesson shows, from 0 to 1."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons
        self.alphas = [0.0] * len(lessons)
        self._left_ticks = [ticks(lesson.patience_s) for lesson in lessons]

    def observe(self, run: Run) -> None:
        """Take in one tick."""
        for index, lesson in enumerate(self._lessons):
            if self._left_ticks[index] and lesson.learnt(run):
                self._left_ticks[index] = 0
            showing = self._left_ticks[index] > 0 and lesson.due(run)
            self._left_ticks[index] -= showing
            step = TICK_S / FADE_S if showing else -TICK_S / FADE_S
            self.alphas[index] = min(1.0, max(0.0, self.alphas[index] + step))

    def draw(self, canvas: Canvas, kit: Kit, y: float = FOOTER_Y) -> None:
        """Those that are showing, along the bottom."""
        kit.footer(canvas, [lesson.hint for lesson in self._lessons], self.alphas, y)
