"""The studio's side panels: the clip list, the heading bar and the inspector."""

from functools import partial
from typing import Final

from prince.render import shapes
from prince.render.canvas import Box
from prince.render.text import CENTRE, RIGHT
from prince.workshop.studio.edits import Key
from prince.workshop.studio.handles import DragHandle, handles_of, unmarked
from prince.workshop.studio.model import StudioModel
from prince.workshop.studio.preview import kind_of
from prince.workshop.studio.viewport import StudioViewport, colour_of
from prince.workshop.widgets import Widgets, style

ROW_PX: Final = 36
LINE_PX: Final = 44
MARGIN_PX: Final = 18
SLIDER_MPS: Final = 8.0
HOLDS_SHARE: Final = 0.04  # the measure itself is about this good
SWITCHES: Final = {
    "back_lane": "Back lane (L)",
    "torch": "Torch raised (T)",
    "onion": "Onion skin (O)",
    "scenery": "Scenery (S)",
    "marks": "Points and measures (M)",
}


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
    facts = f"{clip.image.name}  ·  {width} × {height}  ·  {clip.pixels_per_metre:g} px/m"
    widgets.label((after, 14, right - 350 - after, 44), facts, style.QUIET, style.SMALL)
    widgets.button((right - 334, 12, 90, 40), "Undo", model.undo if edits.done else None)
    widgets.button((right - 238, 12, 90, 40), "Redo", model.redo if edits.undone else None)
    count = len(edits.unsaved)
    words, save = (f"Save ({count})", model.save) if count else ("Saved", None)
    widgets.button((right - 130, 12, 130, 40), words, save, lit=True, key="save")


def draw_inspector(
    widgets: Widgets, box: Box, model: StudioModel, viewport: StudioViewport
) -> None:
    """How the clip is shown, its ground speed, and its handles."""
    widgets.panel(box)
    x, width = box[0] + MARGIN_PX, box[2] - 2 * MARGIN_PX
    y = _draw_view(widgets, x, 12, width, model, viewport)
    y = _draw_ground(widgets, x, y, width, model)
    _draw_handles(widgets, (x, y, width, box[3] - y), model)


def _section(widgets: Widgets, x: float, y: float, width: float, words: str) -> float:
    widgets.label((x, y, width, 40), words, style.BRIGHT, style.STRONG)
    widgets.fill((x, y + 40, width, 1.5), style.LINE)
    return y + 50


def _draw_view(
    widgets: Widgets, x: float, y: float, width: float, model: StudioModel, viewport: StudioViewport
) -> float:
    showing = model.showing
    y = _section(widgets, x, y, width, "View")
    turn = partial(setattr, showing, "facing", -showing.facing)
    widgets.toggle((x, y, width, ROW_PX), "Facing left (F)", showing.facing < 0, lambda _: turn())
    for name, words in SWITCHES.items():
        y += ROW_PX
        if name == "back_lane" and kind_of(model.clip) is None:
            widgets.label((x + 32, y, width - 32, ROW_PX), "Back lane: Drained only", style.LINE)
        else:
            switch = partial(setattr, showing, name)
            widgets.toggle((x, y, width, ROW_PX), words, getattr(showing, name), switch, name)
    y += ROW_PX + 8
    widgets.button((x, y, 48, 40), "−", partial(viewport.zoom_by, -1))
    widgets.label((x + 52, y, 96, 40), f"{viewport.zoom:.0%}", style.BRIGHT, align=CENTRE)
    widgets.button((x + 152, y, 48, 40), "+", partial(viewport.zoom_by, 1))
    widgets.button((x + width - 130, y, 130, 40), "Fit (0)", viewport.fit)
    return y + 56


def _draw_ground(widgets: Widgets, x: float, y: float, width: float, model: StudioModel) -> float:
    clip, measured_mps = model.clip, model.measured_mps
    speed_mps = clip.ground_speed_mps or 0.0
    changed = Key(clip.name, "ground_speed_mps") in model.edits.unsaved
    y = _section(widgets, x, y, width, "Ground speed")
    text, colour = f"{speed_mps:g}" if speed_mps else "", style.CHANGED if changed else style.BRIGHT
    field = x + width - 140, y, 92, 40
    widgets.field("speed", field, text, commit=model.type_speed, hint="none", colour=colour)
    widgets.label((x, y, width, 40), "m/s", align=RIGHT)
    widgets.slider(
        "speed slider",
        (x, y, width - 152, 40),
        speed_mps / SLIDER_MPS,
        lambda share: model.set_speed(round(share * SLIDER_MPS * 20) / 20, "slider"),
        nudge=lambda steps: model.set_speed(max(0, speed_mps + steps / 100), "slider"),
        drop=model.edits.end_gesture,
        mark=measured_mps and measured_mps / SLIDER_MPS,
    )
    y += LINE_PX + 4
    if measured_mps is None:
        words = "No planted foot to measure it by."
        widgets.label((x, y, width, 40), words, style.QUIET, style.SMALL)
        return y + LINE_PX + 44
    widgets.label((x, y, width - 90, 40), f"Feet measure {measured_mps:.2f} m/s")
    use = partial(model.set_speed, measured_mps) if measured_mps != speed_mps else None
    widgets.button((x + width - 80, y, 80, 40), "Use", use)
    slip_mps = speed_mps - measured_mps
    words, colour = "The feet hold.", style.QUIET
    if abs(slip_mps) > HOLDS_SHARE * measured_mps:
        way = "forward" if slip_mps > 0 else "back"
        words = f"They slide {way} {abs(slip_mps) * clip.total_ms / 10:.0f} cm a cycle."
        colour = style.WRONG if speed_mps else style.QUIET
    widgets.label((x, y + LINE_PX, width, 30), words, colour, style.SMALL)
    return y + LINE_PX + 44


def _draw_handles(widgets: Widgets, box: Box, model: StudioModel) -> None:
    x, y, width, height = box
    clip, bottom = model.clip, y + height - 12
    y = _section(widgets, x, y, width, "Pivot and points")
    handles, missing = handles_of(clip), list(unmarked(clip).items())
    count = len(handles) + len(missing)
    rows = x, y, width + MARGIN_PX, min(count * LINE_PX, bottom - y - 140)
    for row, line in widgets.rows("handles", rows, count, LINE_PX):
        if row < len(handles):
            _draw_handle(widgets, line, model, handles[row])
        else:
            key, places = missing[row - len(handles)]
            add = partial(model.change, key, places)
            widgets.button((*line[:3], 40), f"Add {key.name}", add)
    y += rows[3] + 6
    if any(handle.key.field == "frame_points" for handle in handles):
        switch = partial(setattr, model, "every_frame")
        widgets.toggle((x, y, width, ROW_PX), "Move in every frame (A)", model.every_frame, switch)
        y += ROW_PX + 8
    if model.handle:
        widgets.paragraph((x, y, width, bottom - y), model.handle.meaning, style.QUIET, style.SMALL)


def _draw_handle(widgets: Widgets, line: Box, model: StudioModel, handle: DragHandle) -> None:
    x, y, width, _ = line
    widgets.canvas.image(shapes.DOT, x + 6, y + 20, scale=0.7, tint=colour_of(handle))
    select, chosen = partial(model.select, handle), handle == model.handle
    name = x + 18, y, width - 200, 40
    widgets.item(name, handle.label, select, chosen=chosen, key=("row", handle))
    colour = style.CHANGED if handle.key in model.edits.unsaved else style.BRIGHT
    for axis, pixel in enumerate(handle.pixel(model.clip, model.pose.step)):
        field = x + width - 176 + axis * 90, y, 86, 40
        if widgets.focus.is_on((handle, axis)):
            model.step(0)  # what is typed is for the frame that shows
        commit = partial(model.type_place, handle, axis)
        widgets.field((handle, axis), field, f"{round(pixel, 1):g}", commit=commit, colour=colour)
