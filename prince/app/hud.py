"""The words drawn over the story: the opening, prompts, notices, lessons and the tally.

It works from the run and its events alone, so ``prince shot`` shows just what a player would see.
Nearly all of it sits in the black foreground or at an edge, out of the torch's way.
"""

from collections.abc import Sequence
from typing import Final

from prince.app.bindings import Action
from prince.app.lessons import STORY_LESSONS, Lessons
from prince.app.look import glyphs, theme
from prince.app.look.kit import Kit, ToScreen, eased, shown
from prince.app.notice import Notice
from prince.sim.events import Event, GateOpens, Pin
from prince.sim.rules import Rules
from prince.sim.use import in_reach
from prince.sim.world import Page, Place, Run, World
from prince.tuning import TICK_S
from prince.view.canvas import WIDTH_PX, Canvas

PURPOSE: Final = ("Some of them carry their last words.", "Pin each page on its writer’s door.")
GLANCE: Final = "A glance is safe. A stare is not."
WRONG_PIN: Final = "Not this door. Its writer is getting up."
GATE_OPEN: Final = "The gate is open."

OPENING_S: Final = 7.0
FADE_S: Final = 0.7
PROMPT_FADE_S: Final = 0.15
PROMPT_HEIGHT_M: Final = 2.45  # clear of his crown
TITLE_AT: Final = (440, 190)  # clear of the moon
TALLY_AT: Final = (64, 60)


class StoryHud:
    """Call ``observe`` after every tick, and ``draw`` over the scene."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.lessons = Lessons(STORY_LESSONS)
        self.prompt = ""
        self.notice = Notice()
        self._prompt_at = (0.0, 0.0)
        self._prompt_alpha = 0.0
        self._warned = False

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run."""
        self.lessons.observe(run)
        self._follow_reach(run.world, rules)
        self.notice.tick()
        if not self._warned and (run.world.prince.torch_up or run.tick * TICK_S > OPENING_S):
            self._warned = True
            self.notice.say(GLANCE)
        for event in events:
            if isinstance(event, Pin) and not event.right:
                self.notice.say(WRONG_PIN)
            elif isinstance(event, GateOpens):
                self.notice.say(GATE_OPEN)

    def draw(self, canvas: Canvas, run: Run, rules: Rules, to_screen: ToScreen) -> None:
        """Draw over the scene whose ``to_screen`` this is."""
        seconds = run.tick * TICK_S
        self._draw_opening(canvas, rules.levels[run.world.level].title, run.world, seconds)
        self._draw_tally(canvas, run.world, eased((seconds - OPENING_S + 1) / FADE_S))
        self._draw_prompt(canvas, to_screen)
        self.notice.draw(canvas, self._kit)
        self.lessons.draw(canvas, self._kit)

    def _follow_reach(self, world: World, rules: Rules) -> None:
        thing = in_reach(world, rules)
        step = TICK_S / PROMPT_FADE_S
        self._prompt_alpha = min(1.0, max(0.0, self._prompt_alpha + (step if thing else -step)))
        if thing is None:
            if not self._prompt_alpha:
                self.prompt = ""
            return
        self._prompt_at = thing.x, world.prince.y + PROMPT_HEIGHT_M
        if isinstance(thing, Page):
            self.prompt = "Take the page"
        elif world.prince.pages and thing.house not in _answered(world):
            self.prompt = "Read or pin"
        else:
            self.prompt = "Read the house"

    def _draw_opening(self, canvas: Canvas, title: str, world: World, seconds: float) -> None:
        alpha = shown(seconds - 0.2, OPENING_S - 0.2, fade_s=1.2)
        if not alpha:
            return
        kit = self._kit
        kit.smudge(canvas, (TITLE_AT[0] - 40, TITLE_AT[1] + 30), (1150, 560), 0.8 * alpha)
        kit.heading(canvas, title, TITLE_AT, theme.TITLE, alpha)
        if world.pages:
            alpha = min(alpha, eased((seconds - 0.9) / FADE_S))
            for row, line in enumerate(PURPOSE):
                at = TITLE_AT[0], TITLE_AT[1] + 106 + row * theme.ASIDE.line_px
                kit.centred(canvas, line, at, theme.ASIDE, theme.MOON, alpha)

    def _draw_tally(self, canvas: Canvas, world: World, alpha: float) -> None:
        if not alpha or not world.pages:
            return
        kit, (x, y) = self._kit, TALLY_AT
        kit.smudge(canvas, (x + 80, y), (520, 190), 0.5 * alpha)
        home = len(_answered(world))
        for index in range(len(world.pages)):
            house = glyphs.lit_house if index < home else glyphs.dark_house
            kit.ornament(canvas, house, (x + 42 * index, y), alpha)
        x += 42 * len(world.pages) + 18
        for index in range(len(world.prince.pages)):
            kit.ornament(canvas, glyphs.small_page, (x + 32 * index, y + 1), alpha)

    def _draw_prompt(self, canvas: Canvas, to_screen: ToScreen) -> None:
        if not self.prompt:
            return
        hint, alpha = ((Action.USE,), self.prompt), eased(self._prompt_alpha)
        width = self._kit.hint_width(hint)
        x, y = to_screen(*self._prompt_at)
        at = min(max(x, width), WIDTH_PX - width), y + 10 * (1 - alpha)
        self._kit.smudge(canvas, at, (width * 2, 150), 0.78 * alpha)
        self._kit.hint(canvas, hint, at, alpha, theme.PAPER)


def _answered(world: World) -> list[str]:
    return [page.house for page in world.pages if page.place is Place.PINNED]
