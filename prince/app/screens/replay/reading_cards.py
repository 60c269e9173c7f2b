"""Pauses a replay to show each text the first time that the prince reads it, and the dawn.

A replay holds no screens, but it holds the events that opened them. Each is drawn by the screen
that the player saw, without its choices, and stays for as long as it takes to read.
"""

from collections.abc import Sequence
from typing import Final

from prince.app.hud.hint_context import hunted
from prince.app.screen_stack import ScreenStack
from prince.app.screens.curio import CurioScreen
from prince.app.screens.dawn.chapter_end import ChapterEndScreen
from prince.app.screens.dawn.screen import DawnScreen
from prince.app.screens.keepsakes import KeepsakeScreen, LoomScreen, words_of
from prince.app.screens.modal import FADE_S, ModalScreen
from prince.app.screens.reading import DoorScreen, PageScreen
from prince.app.ui.painter import shown
from prince.render.canvas import Canvas
from prince.sim.events import CurioRead, Event, Examine, Pickup, Read, Snatch
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import TICK_S
from prince.view.clips.library import ClipLibrary

GLANCE_S: Final = 1.5
LETTER_S: Final = 0.04


def first_level_of(run: Run) -> str:
    """Where a night began, so far as its account tells. A continued one's replay begins later."""
    return next((deed.level for deed in run.account.deeds), run.world.level)


class ReadingCards:
    """Follows a run from its current tick. Texts that were read earlier are not shown."""

    def __init__(self, stack: ScreenStack, art: ClipLibrary, run: Run, first_level: str) -> None:
        self._stack, self._art, self._first_level = stack, art, first_level
        self._pages, self._houses = set(run.account.pages_read), set(run.account.houses_read)
        self._notes = list(run.account.notes)
        self._unread: list[str] = []
        self._card: ModalScreen | None = None
        self._age_s = self._life_s = 0.0
        self.dawn: DawnScreen | ChapterEndScreen | None = None

    @property
    def reading(self) -> bool:
        """Whether a card is showing, which pauses the replay."""
        return self._card is not None

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run. A page taken in a fight waits for its end."""
        for event in events:
            self._handle(event, run, rules)
        if run.outcome == "finished" and self.dawn is None:
            first = self._first_level
            if run.onward or not rules.levels[run.world.level].next:
                self.dawn = DawnScreen(self._stack, run, rules, self._art, first_level=first)
            else:
                self.dawn = ChapterEndScreen(self._stack, run, rules)
            self._stack.sound.mood("dawn")
        elif self._unread and not (self._card or hunted(run)):
            house = self._unread.pop(0)
            page = rules.houses[house].page(run.account.pages_read[house])
            self._show(PageScreen(self._stack, run, rules, house), page.text)

    def tick(self, speed: float) -> None:
        """Let a tick pass, at the replay's speed."""
        if self.dawn:
            self.dawn.tell_on()
        elif self._card:
            self._age_s += TICK_S * max(speed, 1.0)
            if self._age_s >= self._life_s:
                self.put_away()

    def put_away(self) -> None:
        """Close the current card."""
        self._card = None

    def draw(self, canvas: Canvas) -> None:
        """Draw the current card over the scene."""
        if self._card:
            alpha = shown(self._age_s, self._life_s, fade_s=FADE_S)
            self._stack.painter.veil(canvas, alpha)
            self._card.paint(canvas, alpha)

    def _handle(self, event: Event, run: Run, rules: Rules) -> None:
        stack = self._stack
        match event:
            case Pickup(house=house) | Snatch(house=house) if house not in self._pages:
                self._pages.add(house)
                self._unread.append(house)
            case Read(house=house) if house not in self._houses:
                self._houses.add(house)
                door = DoorScreen.watched(stack, run, rules, house)
                self._show(door, rules.houses[house].description)
            case CurioRead(id=index):
                curio = rules.levels[run.world.level].curios[index]
                self._show(CurioScreen(stack, curio), curio.text)
            case Examine(note=note) if note not in self._notes:
                self._notes.append(note)
                if note.sort == "loom":
                    self._show(LoomScreen(stack, note, rules), words_of(note, rules))
                else:
                    self._show(KeepsakeScreen(stack, note, rules, self._art), words_of(note, rules))

    def _show(self, card: ModalScreen, words: str) -> None:
        self._card, self._age_s, self._life_s = card, 0.0, GLANCE_S + LETTER_S * len(words)
