"""Play itself: one intent into the driver each tick, and its events out to all who want them.

The screens that the events open are no part of the rules. The world simply is not ticked under
them, and whatever is chosen at a door goes in with the next intent like any other press.
"""

import copy
import random
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Final, NamedTuple

from prince.app.arena_hud import ArenaHud
from prince.app.bindings import ARENA, STORY, Action
from prince.app.hit_stop import held_ticks
from prince.app.hud import StoryHud
from prince.app.legend import Legend
from prince.app.lessons import hunted
from prince.app.look.kit import Kit
from prince.app.rumble import Rumble
from prince.app.screens.dawn import DawnScreen
from prince.app.screens.keepsakes import KeepsakeScreen, LoomScreen
from prince.app.screens.menus import PauseScreen
from prince.app.screens.reading import DoorScreen, PageScreen, ReaderScreen
from prince.app.screens.results import ResultsScreen
from prince.app.stage import Stage
from prince.content.clip import Clip
from prince.sim.driver import Driver, Player
from prince.sim.events import Event, Examine, LevelBegins, Pickup, Read
from prince.sim.intent import Intent
from prince.sim.refit import refit
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.view.art import Art
from prince.view.canvas import Canvas, Point
from prince.view.scene import Scene

SEEDS: Final = 100_000  # few enough digits to read out to a friend


def any_seed() -> int:
    """A seed for a night that nobody has chosen."""
    return random.randrange(1, SEEDS)


def hud_for(run: Run, kit: Kit | None = None, best: int = 0) -> StoryHud | ArenaHud:
    """The HUD of this kind of run. With no kit, its prompts are the keyboard's."""
    if run.world.arena:
        return ArenaHud(kit or Kit(Legend(ARENA)), best)
    return StoryHud(kit or Kit(Legend(STORY)))


class Night(NamedTuple):
    """What it takes to begin a run. ``player`` makes the bot or script for a seed, if any plays.

    An arena begins at ``wave``, and ``best`` is the highest score of the sitting so far.
    """

    rules: Rules
    clips: Mapping[str, Clip]
    level: str
    seed: int
    player: Callable[[int], Player | None] = lambda seed: None
    wave: int = 1
    best: int = 0


class PlayScreen:
    """One run, from its first tick to its ending. A restart is a new one of these.

    ``arrival`` is the run as it was on walking into a later level, to begin that level again from.
    """

    opaque = True

    def __init__(self, stage: Stage, night: Night, arrival: Run | None = None) -> None:
        if arrival:
            self.driver = Driver.resuming(night.rules, copy.deepcopy(arrival))
        else:
            self.driver = Driver(night.rules, night.level, night.seed, night.wave, onward=True)
        self.events: Sequence[Event] = ()  # of the last tick that ran
        self._arrival = arrival
        self._art = Art(night.clips)
        self.scene = Scene(night.clips, self.driver.run, night.rules)
        self.hud = hud_for(self.driver.run, stage.kit, night.best)
        stage.devices.rebind(ARENA if self.driver.run.world.arena else STORY)
        stage.sound.follow_clips(night.clips)
        stage.sound.mood(None)
        self._stage, self._night = stage, night
        self._player = night.player(night.seed)
        self._rumble = Rumble()
        self._chosen: Intent | None = None
        self._held_ticks = 0
        self._still = False

    def retune(self, rules: Rules) -> None:
        """Put other rules in force, for this run and for its restarts."""
        was = self.driver.rules
        self.driver.rules = rules
        run, rules = self.driver.run, self.driver.rules
        if self._arrival:
            refit(self._arrival, self._night.rules, rules)
        self._night = self._night._replace(rules=rules)
        if rules.levels[run.world.level] != was.levels[run.world.level]:
            self.scene.recut(run, rules)
            if bool(run.world.arena) != isinstance(self.hud, ArenaHud):
                self.hud = hud_for(run, self._stage.kit)

    def redress(self, clips: Mapping[str, Clip], changed: Collection[str]) -> None:
        """Put other clips in force, likewise. Those named look different."""
        self._night = self._night._replace(clips=clips)
        for art in (self._art, self.scene.art):
            art.redress(clips, changed)
        self.scene.recut(self.driver.run, self.driver.rules)

    def press(self, actions: frozenset[Action]) -> None:
        if Action.PAUSE in actions:
            self._pause()
        elif Action.PAGES in actions:
            self._stage.open(ReaderScreen(self._stage, self.driver.run, self.driver.rules))

    def point(self, position: Point) -> None:
        """The pointer aims through the intent."""

    def interrupt(self) -> None:
        if self._player is None:
            self._pause()

    def tick(self) -> None:
        run, rules = self.driver.run, self.driver.rules
        self._still = self._held_ticks > 0
        if self._still:  # no intent is taken, so presses wait for the next tick that runs
            self._held_ticks -= 1
            return
        already_read = set(run.account.pages_read)
        self.events = events = self.driver.advance(self._intent())
        self.scene.observe(run, rules, events)
        self.hud.observe(run, rules, events)
        self._stage.sound.observe(run, rules, events)
        self._held_ticks = held_ticks(events, rules.tuning.hit_stop)
        if self._player is None:
            self._stage.devices.rumble(*self._rumble.after(run.world, rules.tuning, events))
            self._open_what_he_reads(events, already_read)
        if any(isinstance(event, LevelBegins) for event in events):
            self._arrival = copy.deepcopy(run)
        elif run.outcome == "finished":
            self._open_dawn()
        elif run.outcome and run.world.arena:
            arena, best = run.world.arena, self._night.best
            self._stage.open(
                ResultsScreen(self._stage, run, arena, best, lambda: self._begin(any_seed()))
            )

    def draw(self, canvas: Canvas, between: float) -> None:
        run, rules = self.driver.run, self.driver.rules
        self.scene.draw(canvas, run, rules, 1.0 if self._still else between)
        if self._stage.top is self:
            self.hud.draw(canvas, run, rules, self.scene.to_screen)

    def _intent(self) -> Intent:
        run, rules = self.driver.run, self.driver.rules
        prince = run.world.prince
        # From above his feet, not from the flame, which would move each time the aim turned him.
        torch_at = self.scene.to_screen(prince.x, prince.y + rules.tuning.torch.height_m)
        intent = self._stage.devices.intent(torch_at)
        if self._player is not None:
            return self._player.intent(run, rules)
        chosen, self._chosen = self._chosen, None
        return chosen or intent

    def _open_what_he_reads(self, events: Sequence[Event], already_read: set[str]) -> None:
        stage, run, rules = self._stage, self.driver.run, self.driver.rules
        for event in events:
            if isinstance(event, Read):
                stage.open(DoorScreen(stage, run, rules, event.house, self._choose))
            elif isinstance(event, Examine) and event.note.sort == "loom":
                stage.open(LoomScreen(stage, event.note, rules))
            elif isinstance(event, Examine):
                stage.open(KeepsakeScreen(stage, event.note, rules, self._art))
            elif isinstance(event, Pickup) and event.house not in already_read:
                if hunted(run):
                    self.hud.notice.say("No time to read it now.", Action.PAGES)
                else:
                    stage.open(PageScreen(stage, run, rules, event.house))

    def _choose(self, intent: Intent) -> None:
        self._chosen = intent

    def _open_dawn(self) -> None:
        dawn = DawnScreen(
            self._stage,
            self.driver.run,
            self.driver.rules,
            self._art,
            first_level=self._night.level,
            another_night=lambda: self._begin(any_seed()),
        )
        self._stage.sound.mood("dawn")
        self._stage.open(dawn)

    def _pause(self) -> None:
        stage, run, rules = self._stage, self.driver.run, self.driver.rules
        restart_level = self._begin_level if self._arrival else None
        stage.open(PauseScreen(stage, run, rules, lambda: self._begin(run.seed), restart_level))

    def _begin_level(self) -> None:
        self._stage.start(PlayScreen(self._stage, self._night, self._arrival))

    def _begin(self, seed: int) -> None:
        arena = self.driver.run.world.arena
        best = max(self._night.best, arena.score if arena else 0)
        self._stage.start(PlayScreen(self._stage, self._night._replace(seed=seed, best=best)))
