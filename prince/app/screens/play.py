"""Play itself: one intent into the driver each tick, and its events out to all who want them.

The screens that the events open are no part of the rules. The world simply is not ticked under
them, and a page chosen at a door goes in with the next intent like any other press.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from msgspec import structs

from prince.app.bindings import Action
from prince.app.hud import Hud
from prince.app.lessons import hunted
from prince.app.rumble import Rumble
from prince.app.screens.menus import EndingScreen, PauseScreen
from prince.app.screens.reading import DoorScreen, PageScreen, ReaderScreen
from prince.app.stage import Stage
from prince.content.clip import Clip
from prince.sim.driver import Driver, Player
from prince.sim.events import Event, Finish, Pickup, Read
from prince.sim.intent import Intent
from prince.sim.rules import Rules
from prince.view.canvas import Canvas, Point
from prince.view.scene import Scene

SEEDS: Final = 100_000  # few enough digits to read out to a friend


def any_seed() -> int:
    """A seed for a night that nobody has chosen."""
    return random.randrange(1, SEEDS)


class Night(NamedTuple):
    """What it takes to begin a run. ``player`` makes the bot or script for a seed, if any plays."""

    rules: Rules
    clips: Mapping[str, Clip]
    level: str
    seed: int
    player: Callable[[int], Player | None] = lambda seed: None


class PlayScreen:
    """One run, from its first tick to its ending. A restart is a new one of these."""

    opaque = True

    def __init__(self, stage: Stage, night: Night) -> None:
        self.driver = Driver(night.rules, night.level, night.seed)
        self.scene = Scene(night.clips, self.driver.run, night.rules)
        self.hud = Hud(stage.kit)
        self._stage, self._night = stage, night
        self._player = night.player(night.seed)
        self._rumble = Rumble()
        self._page_to_pin = 0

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
        already_read = set(run.account.pages_read)
        events = self.driver.advance(self._intent())
        self.scene.observe(run, rules, events)
        self.hud.observe(run, rules, events)
        if self._player is None:
            self._stage.devices.rumble(*self._rumble.after(run.world, rules.tuning, events))
            self._open_what_he_reads(events, already_read)
        if any(isinstance(event, Finish) for event in events):
            self._stage.open(EndingScreen(self._stage, run, lambda: self._begin(any_seed())))

    def draw(self, canvas: Canvas, between: float) -> None:
        run, rules = self.driver.run, self.driver.rules
        self.scene.draw(canvas, run, rules, between)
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
        page, self._page_to_pin = self._page_to_pin, 0
        return structs.replace(intent, page=page)

    def _open_what_he_reads(self, events: Sequence[Event], already_read: set[str]) -> None:
        stage, run, rules = self._stage, self.driver.run, self.driver.rules
        for event in events:
            if isinstance(event, Read):
                stage.open(DoorScreen(stage, run, rules, event.house, self._pin))
            elif isinstance(event, Pickup) and event.house not in already_read:
                if hunted(run):
                    self.hud.say("No time to read it now.", Action.PAGES)
                else:
                    stage.open(PageScreen(stage, run, rules, event.house))

    def _pin(self, page: int) -> None:
        self._page_to_pin = page

    def _pause(self) -> None:
        run, rules = self.driver.run, self.driver.rules
        self._stage.open(PauseScreen(self._stage, run, rules, lambda: self._begin(run.seed)))

    def _begin(self, seed: int) -> None:
        self._stage.start(PlayScreen(self._stage, self._night._replace(seed=seed)))
