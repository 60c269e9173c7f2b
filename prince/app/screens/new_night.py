"""The screen before a new night: its seed, its first level, and the best result so far."""

from collections.abc import Callable
from functools import partial
from typing import Final

from prince.app.autosave import Autosave
from prince.app.input.bindings import Action
from prince.app.run_config import ROAD, VILLAGE, RunConfig
from prince.app.screen_stack import ScreenStack
from prince.app.screens.modal import ModalScreen, rows
from prince.app.screens.pause import ConfirmScreen, clock
from prince.app.screens.seed import SeedScreen
from prince.app.ui import theme
from prince.app.ui.painter import MIDDLE_X
from prince.render.canvas import Canvas
from prince.store.migrations import EARLIER_RULES, SHORTER_NIGHT
from prince.store.scores import ALONE, Dawn, Scores, text_name

START_ROW: Final = 1
NOTES: Final = (  # one for each choice
    "",
    "The road teaches the controls. It may be skipped.",
    "The same seed deals the same night to anyone. Pass it on.",
    "A drawn seed prefers pages that you have not read.",
    "",
)
FIRST_NOTES: Final = ("", "Skip the road, or type a seed that you were given.", "")
ENDINGS: Final = {"beacon": "the beacon", "dark": "the dark"}


def result_words(dawn: Dawn) -> str:
    """A result on one line. One under the earlier rules may count nobody."""
    parts = [f"{dawn.fights} fight{'s' * (dawn.fights != 1)}"]
    if EARLIER_RULES not in dawn.marks:
        parts += [f"{dawn.known} known", f"{dawn.blows} blow{'s' * (dawn.blows != 1)}"]
    parts += [clock(dawn.ticks), ENDINGS.get(dawn.ending, ""), f"seed {dawn.seed}", *dawn.marks]
    return "  ·  ".join(part for part in parts if part and part != ALONE)


class NewNightScreen(ModalScreen):
    """Asks for confirmation before a new night replaces a saved one. A newcomer sees less."""

    def __init__(
        self,
        stack: ScreenStack,
        config: RunConfig,
        autosave: Autosave,
        begin: Callable[[RunConfig], None],
    ) -> None:
        super().__init__(stack)
        self._autosave, self._begin = autosave, begin
        self._brief = autosave.scores.value == Scores() and autosave.find_save() is None
        self._offer(config._replace(level=ROAD, seed=config.fresh_seed()))

    def press(self, actions: frozenset[Action]) -> None:
        if not self._brief and self.chosen == START_ROW and actions & {Action.LEFT, Action.RIGHT}:
            self._take(START_ROW)
        else:
            super().press(actions)

    def paint(self, canvas: Canvas, alpha: float) -> None:
        painter = self.painter
        painter.heading(canvas, "A new night", (MIDDLE_X, 170), theme.HEADING, alpha)
        self.paint_rows(canvas, alpha)
        note = (FIRST_NOTES if self._brief else NOTES)[self.chosen]
        painter.centred(canvas, note, (MIDDLE_X, 690), theme.ASIDE, theme.FOG, alpha)
        best, older = self._best(), map(self._best, (SHORTER_NIGHT, EARLIER_RULES))
        if self._autosave.scores.value.dawns:
            title, style = "THE DAWN TO BEAT", painter.on_one_line(best, theme.CHOICE, 1800)
            painter.centred(canvas, title, (MIDDLE_X, 776), theme.CAPITALS, theme.MIST, alpha)
            painter.centred(canvas, best or "None yet.", (MIDDLE_X, 832), style, theme.PAPER, alpha)
        for row, words in enumerate(filter(None, (*older, self._texts_read()))):
            at = MIDDLE_X, 882 + 42 * row
            painter.centred(canvas, words, at, theme.LABEL, theme.MIST, alpha)

    def _offer(self, config: RunConfig) -> None:
        self._config, stack = config, self.stack
        other = VILLAGE if config.level == ROAD else ROAD
        start = config.rules.levels[config.level].title.lower()
        entries: list[tuple[str, Callable[[], None]]] = [
            ("Begin", self._ask),
            (f"From {start}", lambda: self._offer(config._replace(level=other))),
            (f"Seed {config.seed}", lambda: stack.open(SeedScreen(stack, config.seed, self._seed))),
            ("Draw another seed", lambda: self._seed(config.fresh_seed())),
            ("Back", stack.close),
        ]
        if self._brief:
            entries[START_ROW:-1] = [("More choices", self._show_all)]
        self.choices = rows((MIDDLE_X, 320), entries)

    def _show_all(self) -> None:
        self._brief = False
        self._offer(self._config)

    def _seed(self, seed: int) -> None:
        self._offer(self._config._replace(seed=seed))

    def _ask(self) -> None:
        begin = partial(self._begin, self._config)
        if (save := self._autosave.find_save()) is None:
            begin()
            return
        where = f"{save.level.title.lower()}, {clock(save.run.tick)}"
        loss = f"The saved night ({where}) will be lost."
        self.stack.open(ConfirmScreen(self.stack, "Begin a new night", loss, begin))

    def _best(self, *flags: str) -> str:
        """The best dawn with these flags and those in force, or ""."""
        flags += self._autosave.flags_for(self._config.rules)
        best = self._autosave.scores.value.best_dawn(self._config.level, tuple(sorted(flags)))
        return result_words(best) if best else ""

    def _texts_read(self) -> str:
        houses = self._config.rules.houses
        texts = {text_name(name, page.id) for name in houses for page in houses[name].pages}
        read = texts.intersection(self._autosave.scores.value.texts_read)
        return f"{len(read)} of {len(texts)} pages read" if read else ""
