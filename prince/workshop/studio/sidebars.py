"""The studio's clip list and heading bar."""

from functools import partial
from typing import Final

from prince.render.canvas import Box
from prince.render.text import CENTRE
from prince.workshop.studio.model import StudioModel
from prince.workshop.widgets import Widgets, style

ROW_PX: Final = 36


class Browser:
    """The search and its list, which scrolls to keep a newly chosen clip in sight."""

    def __init__(self, model: StudioModel) -> None:
        self._model = model
        self._shown = ("", "", -1)
        self._in_sight: list[str] = []

    def draw(self, widgets: Widgets, box: Box) -> None:
        """Draw the search field and the list."""
        model, names = self._model, self._model.listed
        widgets.panel(box)
        x, width = box[0] + 12, box[2] - 20
        edit = partial(setattr, model, "search")
        widgets.field("search", (x, 12, width - 4, 40), model.search, edit=edit, hint="Search (/)")
        rows = x, 64, width, box[3] - 104
        at = names.index(model.name) if model.name in names else -1
        if (now := (model.name, model.search, at)) != self._shown:
            if model.search != self._shown[1] or model.name not in self._in_sight:
                widgets.scroll_to("clips", at - int(rows[3] / ROW_PX / 2))
            self._shown = now
        changed, self._in_sight = model.edits.changed_clips, []
        for row, line in widgets.rows("clips", rows, len(names), ROW_PX):
            name = names[row]
            self._in_sight.append(name)
            colour = style.BRIGHT if model.edits.clips[name].layer else style.WORDS
            colour = style.CHANGED if name in changed else colour
            choose, chosen = partial(model.choose, name), name == model.name
            key = "clip", name
            widgets.item(line, name, choose, chosen=chosen, colour=colour, key=key, keep_end=True)
            if name in changed:
                widgets.fill((line[0], line[1] + 4, 4, ROW_PX - 8), style.CHANGED)
        if not names:
            widgets.label((x + 10, 64, width, ROW_PX), "No clip has that name", style.QUIET)
        count = f"{len(names)} of {len(model.edits.clips)} clips"
        widgets.label((x, box[3] - 38, width, 32), count, style.QUIET, style.SMALL, CENTRE)


def draw_heading(widgets: Widgets, box: Box, model: StudioModel) -> None:
    """The clip's name and sheet, then undo, redo and save."""
    widgets.panel(box)
    clip, edits = model.clip, model.edits
    x, right, changed = box[0] + 20, box[0] + box[2] - 20, model.name in edits.changed_clips
    title = f"{clip.name} *" if changed else clip.name
    widgets.label((x, 10, 480, 44), title, style.CHANGED if changed else style.BRIGHT, style.TITLE)
    after = x + min(480, widgets.lettering.width(title, style.TITLE)) + 24
    width, height = model.pose.frame.size
    facts = f"{clip.image.name}  ·  {width} × {height}"
    widgets.label((after, 14, right - 350 - after, 44), facts, style.QUIET, style.SMALL)
    widgets.button((right - 334, 12, 90, 40), "Undo", model.undo if edits.done else None)
    widgets.button((right - 238, 12, 90, 40), "Redo", model.redo if edits.undone else None)
    count = len(edits.unsaved)
    words, save = (f"Save ({count})", model.save) if count else ("Saved", None)
    widgets.button((right - 130, 12, 130, 40), words, save, lit=True, key="save")
