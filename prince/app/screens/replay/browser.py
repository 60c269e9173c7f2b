"""The screen that lists stored replays, newest first, a page at a time."""

from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from prince.app.input.bindings import Action
from prince.app.run_config import RunConfig, title_of
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import Choice, ModalScreen, rows
from prince.app.screens.pause import clock, seed_cell
from prince.app.screens.replay.viewer import ViewerScreen
from prince.app.ui import icons, theme
from prince.app.ui.painter import MIDDLE_X
from prince.content.problems import ContentError
from prince.render.canvas import Canvas
from prince.render.text import LEFT, RIGHT
from prince.store.replay_folder import ListedReplay, ReplayFolder
from prince.store.replays import read_replay
from prince.tuning import ticks

PAGE_ROWS: Final = 9
ROW_SIZE: Final = (1460, 58)
TOP_Y: Final = 280
COLUMNS: Final = ((300, LEFT), (580, LEFT), (990, RIGHT), (1200, RIGHT), (1260, LEFT))
ENDINGS: Final = {"finished": "reached dawn", "passed": "ended the chapter", "dead": "fell"}


class ReplayBrowser(ModalScreen):
    """Choosing a replay opens the viewer, which comes back here."""

    def __init__(self, stack: ScreenStack, config: RunConfig, folder: ReplayFolder) -> None:
        super().__init__(stack)
        self._config = config
        self._replays: list[ListedReplay] = []
        try:
            self._replays = folder.list()
        except ContentError as error:
            stack.notify(f"{error}.")
        self._pages = max(1, ceil(len(self._replays) / PAGE_ROWS))
        self._turn_to(0)

    def press(self, actions: frozenset[Action]) -> None:
        if actions & {Action.LEFT, Action.RIGHT} and self._pages > 1:
            self.stack.sound.cue("page_turn")
            self._turn_to(self._page + (1 if Action.RIGHT in actions else -1))
        else:
            super().press(actions)

    def tick(self) -> None:
        super().tick()
        self.stack.sound.mood("title")  # which a viewer will have taken over

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        painter.heading(canvas, "Replays", (MIDDLE_X, 130), theme.HEADING, alpha)
        self.paint_rows(canvas, alpha)
        if not self._shown:
            words = "Every run is kept here: the latest twenty, every dawn, and each best."
            painter.centred(canvas, words, (MIDDLE_X, 500), theme.ASIDE, theme.FOG, alpha)
            return
        names = "WHEN", "FROM", "TIME", "SEED", "ENDING"
        self.paint_cells(canvas, names, COLUMNS, TOP_Y - 20, (theme.CAPITALS, theme.MIST), alpha)
        for row, replay in enumerate(self._shown):
            box, colour = self.choices[row].box, theme.GOLD if replay.best else theme.MIST
            if row == self.chosen:
                colour = theme.PAPER
                size = box.w * 1.3, box.h * 1.5
                painter.smudge(canvas, box.center, size, 0.2 * alpha, theme.MIST)
                for x in (box.left + 20, box.right - 20):
                    painter.ornament(canvas, icons.diamond, (x, box.centery), alpha, theme.GOLD)
            cells, y = self._cells(replay), box.centery + 9
            self.paint_cells(canvas, cells, COLUMNS, y, (theme.LABEL, colour), alpha)

    def _cells(self, replay: ListedReplay) -> tuple[str, ...]:
        level = self._config.rules.levels.get(replay.level)
        return (
            f"{replay.when.day} {replay.when:%b, %H:%M}",
            title_of(level, self._config.rules) if level else replay.level[:18],
            clock(ticks(replay.seconds)),
            seed_cell(replay.seed),
            ENDINGS.get(replay.ending, replay.ending) + ", a best" * replay.best,
        )

    def _turn_to(self, page: int) -> None:
        self._page, self.chosen = page % self._pages, 0
        self._shown = self._replays[self._page * PAGE_ROWS :][:PAGE_ROWS]
        left, height = MIDDLE_X - ROW_SIZE[0] / 2, ROW_SIZE[1]
        self.choices = [
            Choice("", FRect((left, TOP_Y + row * height), ROW_SIZE), partial(self._watch, replay))
            for row, replay in enumerate(self._shown)
        ]
        if self._pages > 1:
            words = f"Page {self._page + 1} of {self._pages}"
            self.choices += rows((MIDDLE_X, 856), [(words, self._turn_over)])
        self.choices += rows((MIDDLE_X, 924), [("Back", self.stack.close)])

    def _turn_over(self) -> None:
        self._turn_to(self._page + 1)
        self.chosen = len(self._shown)

    def _watch(self, replay: ListedReplay) -> None:
        config = self._config
        try:
            recording = read_replay(replay.path)
        except ContentError as error:
            self.stack.notify(f"{error}.")
        else:
            viewer = ViewerScreen(self.stack, replay.path, recording, config.clips, config.decoders)
            self.stack.open(viewer)
