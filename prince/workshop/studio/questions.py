"""The studio's two dialogs: save on closing, and restore a draft on opening."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Final

from prince.render.canvas import FRAME, Box
from prince.workshop.studio.drafts import Draft
from prince.workshop.studio.values import in_words
from prince.workshop.widgets import Widgets, style

BOX: Final[Box] = (590, 380, 740, 280)
MARGIN_PX: Final = 30
BUTTON_PX: Final = (210, 44)
BUTTON_STEP_PX: Final = 235

Answer = Callable[[], object]


def draw_closing(
    widgets: Widgets, clips: Collection[str], save: Answer, discard: Answer, cancel: Answer
) -> None:
    """Ask what to do with the edits to these clips."""
    words = f"There are unsaved edits to {', '.join(sorted(clips))}."
    answers = {"Save": save, "Discard": discard, "Cancel": cancel}
    _draw(widgets, "Save before closing?", words, answers)


def draw_offer(
    widgets: Widgets, drafts: Sequence[Draft], restore: Answer, discard: Answer, later: Answer
) -> None:
    """Offer the first of these drafts."""
    draft = drafts[0]
    what = in_words([edit.key for edit in draft.edits])
    where = f", in {draft.elsewhere}" if draft.elsewhere else ""
    title = "Restore unsaved edits?" + f"  (1 of {len(drafts)})" * (len(drafts) > 1)
    answers = {"Restore": restore, "Discard": discard, "Later": later}
    _draw(widgets, title, f"From {draft.written}{where}: {what}.", answers)


def _draw(widgets: Widgets, title: str, words: str, answers: Mapping[str, Answer]) -> None:
    """A modal dialog. The first answer is the one that Enter gives."""
    x, y, width, height = BOX
    widgets.focus.areas.clear()
    widgets.panel(FRAME, style.WELL, 0.7)
    widgets.fill((x - 2, y - 2, width + 4, height + 4), style.LINE)
    widgets.panel(BOX)
    x, width, row = x + MARGIN_PX, width - 2 * MARGIN_PX, y + height - 70
    widgets.label((x, y + 20, width, 48), title, style.BRIGHT, style.TITLE)
    widgets.paragraph((x, y + 80, width, row - y - 90), words)
    for at, (label, answer) in enumerate(answers.items()):
        widgets.button((x + at * BUTTON_STEP_PX, row, *BUTTON_PX), label, answer, lit=not at)
