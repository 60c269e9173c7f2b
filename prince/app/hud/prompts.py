"""The context prompt over the prince's head: what a control would do at this spot.

It asks the rules the same questions that the button does. When nothing is in reach it may offer
the torch near an unseen keepsake, or the stairs until the prince has taken a few flights. At a shut
gate it says how many pages are still out.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from pygame import FRect

from prince.app.homecoming.schedule import homing_near
from prince.app.hud.hint_context import STOREY_M, hunted
from prince.app.hud.sidestep import Sidestep
from prince.app.input.bindings import Action
from prince.app.ui import theme
from prince.app.ui.painter import Hint, Painter, ToScreen, eased
from prince.content.levels.level import Door, Entrance
from prince.render.canvas import WIDTH_PX, Canvas
from prince.sim.arena import standing
from prince.sim.context import TickContext
from prince.sim.events import Event, Pin
from prince.sim.rules import Rules
from prince.sim.story import houses
from prince.sim.things import table, use
from prince.sim.things.thing import Handle
from prince.sim.world import (
    DrainedState,
    Keepsake,
    Page,
    PageState,
    PrinceState,
    Run,
    World,
)
from prince.tuning import TICK_S, ticks
from prince.view.easing import approach

FADE_S: Final = 0.15
HEIGHT_M: Final = 2.45  # clear of the prince's crown
BEACON_HEIGHT_M: Final = 4.1
HIGHEST_PX: Final = 60
PIN_MOMENT_S: Final = 5.0
LEFT_BEHIND_M: Final = 5.0  # a prompt this far from him goes at once
GATE_M: Final = 9.0  # the gatekeeper stops the prince short of the gate
FLIGHTS_PROMPTED: Final = 3
HAULING_PROMPTED_S: Final = 4.0  # of moving a cart
BESIDE_PX: Final = 36
USE: Final = (Action.USE,)
STAIRS: Final = {
    (Action.UP,): "Go up",
    (Action.DOWN,): "Go down",
    (Action.UP, Action.DOWN): "Go up or down",
}


class Prompt(NamedTuple):
    """One prompt, at an x in the world. It may have a second hint ``beside`` it, or a gauge."""

    actions: tuple[Action, ...]
    words: str
    x: float
    beside: Hint | None = None
    progress: float | None = None


class Prompts:
    """Chooses the current prompt, and fades it in and out.

    In an ``arena`` it never offers the stairs.
    """

    def __init__(self, *, arena: bool = False) -> None:
        self._prompt: Prompt | None = None
        self._y = 0.0
        self._sidestep = Sidestep()
        self._alpha = 0.0
        self._after_pin_s = 0.0
        self._flights = FLIGHTS_PROMPTED if arena else 0
        self._hauled_s = self._prince_x = 0.0
        self._on_stairs = False
        self._way_back = 0  # the climb direction back onto the stairs just left, while still near

    @property
    def words(self) -> str:
        """The prompt's text, or "" if none shows."""
        return self._prompt.words if self._prompt else ""

    @property
    def progress(self) -> float | None:
        """How full the prompt's gauge is, if it has one."""
        return self._prompt.progress if self._prompt else None

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in one tick."""
        prince = run.world.prince
        pinned = any(isinstance(event, Pin) and event.right for event in events)
        self._after_pin_s = PIN_MOMENT_S if pinned else max(0.0, self._after_pin_s - TICK_S)
        on_stairs = rules.levels[run.world.level].floors[prince.floor].stairs
        self._flights += on_stairs and not self._on_stairs
        self._on_stairs = on_stairs
        self._follow_way_back(run, rules)
        prompt = (
            self._hauling(run.world) or _offering(run.world, rules) or self._in_reach(run, rules)
        )
        prompt = prompt or _torch(run.world, rules) or self._stairs(run, rules)
        prompt = prompt or _shut_gate(run, rules)
        if pinned or (self._prompt and abs(self._prompt.x - prince.x) > LEFT_BEHIND_M):
            self._alpha = 0.0
        self._alpha = approach(self._alpha, 1.0 if prompt else 0.0, FADE_S)
        if prompt or not self._alpha:
            beacon = rules.levels[run.world.level].beacon
            at_beacon = prompt and beacon and prompt.x == beacon.x
            height_m = BEACON_HEIGHT_M if at_beacon else HEIGHT_M
            self._prompt, self._y = prompt, prince.y + height_m

    def draw(
        self,
        canvas: Canvas,
        painter: Painter,
        to_screen: ToScreen,
        clear: Sequence[FRect],
        tick: int,
    ) -> None:
        """Draw the prompt over the scene whose ``to_screen`` this is, but not over ``clear``."""
        if self._prompt is None:
            return
        prompt, alpha = self._prompt, eased(self._alpha)
        hints = [(prompt.actions, prompt.words), *filter(None, [prompt.beside])]
        widths = [painter.hint_width(hint) for hint in hints]
        width = sum(widths) + BESIDE_PX * (len(hints) - 1)
        x, y = to_screen(prompt.x, self._y)
        x, y = min(max(x, width), WIDTH_PX - width), max(y, HIGHEST_PX) + 10 * (1 - alpha)
        x = self._sidestep.x_px(prompt.words, (x, y), width, clear, tick)
        painter.backing(canvas, (x, y), width, 0.72 * alpha)
        left = x - width / 2
        if prompt.progress is not None:
            painter.gauge(canvas, (left, y + 38, width, 6), [(prompt.progress, theme.GOLD)], alpha)
        for hint, hint_px in zip(hints, widths, strict=True):
            painter.hint(canvas, hint, (left + hint_px / 2, y), alpha, theme.PAPER)
            left += hint_px + BESIDE_PX

    def _hauling(self, world: World) -> Prompt | None:
        """Which way pushes and which pulls, until the prince has done it for a while."""
        prince, was_x, self._prince_x = world.prince, self._prince_x, world.prince.x
        if prince.act is not PrinceState.HAUL or self._hauled_s >= HAULING_PROMPTED_S:
            return None
        self._hauled_s += TICK_S * (prince.x != was_x)
        left, right = ("Pull", "Push")[:: prince.facing]
        return Prompt((Action.LEFT,), left, prince.x, ((Action.RIGHT,), right))

    def _in_reach(self, run: Run, rules: Rules) -> Prompt | None:
        level = rules.levels[run.world.level]
        match use.in_reach(run.world, rules):
            case Page(x=x):
                return Prompt(USE, "Take the page", x)
            case Door() as door if not (self._after_pin_s or _coming_home(run.world, door)):
                return Prompt(USE, _at_door(run, rules, door), door.x)
            case Keepsake(shelf=shelf, sort=sort):
                words = "Read the loom" if sort == "loom" else "Look closer"
                return Prompt(USE, words, level.shelves[shelf].x)
            case Entrance(x=x):
                return Prompt(USE, "Go out", x)
            case Handle(kind="brazier", id=index) as handle if rules.mode_of(run.world).oil:
                if _is_off_the_lesson(TickContext(run, rules), handle):
                    return None
                cost_s = rules.tuning_in(run.world).vigil.brazier_cost_s
                price = "" if run.world.braziers[index].lit else f", for {cost_s:g} s of oil"
                return Prompt(USE, handle.prompt + price, handle.x)
            case Handle(prompt=words, x=x):
                return Prompt(USE, words, x, _turning(run.world, rules))
        return None

    def _follow_way_back(self, run: Run, rules: Rules) -> None:
        prince, terrain = run.world.prince, rules.terrain(run.world)
        if self._on_stairs:
            heights = terrain.floors[prince.floor].ys
            self._way_back = 1 if 2 * prince.y < heights[0] + heights[-1] else -1
        elif self._way_back and not terrain.stairs_way(
            prince.floor, prince.x, self._way_back, rules.tuning.prince.stairs_m
        ):
            self._way_back = 0

    def _stairs(self, run: Run, rules: Rules) -> Prompt | None:
        prince, terrain = run.world.prince, rules.terrain(run.world)
        learned = self._flights >= FLIGHTS_PROMPTED
        if learned or self._on_stairs or prince.act is not PrinceState.FREE:
            return None
        ways = tuple(
            action
            for action, climb in ((Action.UP, 1), (Action.DOWN, -1))
            if climb != self._way_back
            and terrain.stairs_way(prince.floor, prince.x, climb, rules.tuning.prince.stairs_m)
        )
        return Prompt(ways, STAIRS[ways], prince.x) if ways else None


def answered(world: World) -> list[str]:
    """The houses that have their page."""
    return [page.house for page in world.pages if page.place is PageState.PINNED]


def _offering(world: World, rules: Rules) -> Prompt | None:
    """The prompt at the beacon or the trough stays while the button is held, and fills."""
    prince = world.prince
    if prince.act is not PrinceState.OFFER or not (handle := table.in_reach(world, rules)):
        return None
    progress = prince.ticks / max(1, ticks(rules.tuning.fire.offer_s))
    return Prompt(USE, handle.prompt, handle.x, progress=progress)


def _turning(world: World, rules: Rules) -> Hint | None:
    """The way to turn for a second thing in reach, which is at the prince's back."""
    prince = world.prince
    for other in table.all_in_reach(world, rules)[1:]:
        if other.ready and (other.x - prince.x) * prince.facing < 0:
            back = Action.LEFT if prince.facing > 0 else Action.RIGHT
            return (back,), f"Turn to the {other.kind}"
    return None


def _is_off_the_lesson(ctx: TickContext, brazier: Handle) -> bool:
    """Whether a brazier is met before its lesson or, during it, is too far to gather anyone."""
    if "{use}" not in standing.lesson(ctx):
        return standing.teaches_later(ctx, "{use}")
    afoot = (one for one in ctx.world.figures if one.state is not DrainedState.DOWNED)
    return all(abs(one.x - brazier.x) > ctx.tuning.fire.brazier_m for one in afoot)


def _at_door(run: Run, rules: Rules, door: Door) -> str:
    if use.goes_straight_in(run, rules, door):
        return "Go in"
    if run.world.prince.pages and door.house not in answered(run.world):
        return "Read or pin"
    return "Read the house"


def _shut_gate(run: Run, rules: Rules) -> Prompt | None:
    world, prince = run.world, run.world.prince
    gate, out = rules.levels[world.level].gate, len(world.pages) - len(answered(world))
    if not gate or not out or prince.inside or abs(gate.x - prince.x) > GATE_M or hunted(run):
        return None
    apart_m = abs(rules.terrain(world).height(gate.floor, gate.x) - prince.y)
    if apart_m > STOREY_M or prince.torch_up:  # the words would cross a glance's ring
        return None
    pages = "1 page is" if out == 1 else f"{out} pages are"
    return Prompt((), f"The gate is shut. {pages} still out", prince.x)


def _coming_home(world: World, door: Door) -> bool:
    return any(writer.carries == door.house for writer in homing_near(world, door.x))


def _torch(world: World, rules: Rules) -> Prompt | None:
    prince, shelves = world.prince, rules.levels[world.level].shelves
    for keepsake in world.keepsakes if prince.inside and not prince.torch_up else ():
        shelf = shelves[keepsake.shelf]
        near = shelf.floor == prince.floor and abs(shelf.x - prince.x) <= houses.UNDER_TORCH_M
        if near and not keepsake.seen:
            return Prompt((Action.TORCH,), "Something is here. Raise the torch", shelf.x)
    return None
