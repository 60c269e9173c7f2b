"""The studio's inspector: how the clip is shown, its scale, ground speed, pivot and points."""

from functools import partial
from typing import Final

from prince.render import shapes
from prince.render.canvas import Box, Colour
from prince.render.text import CENTRE, RIGHT
from prince.workshop.studio.colours import draw_colours
from prince.workshop.studio.editor import ClipEditor, Reach
from prince.workshop.studio.handles import DragHandle, handles_of, unmarked
from prince.workshop.studio.model import StudioModel
from prince.workshop.studio.preview import kind_of
from prince.workshop.studio.values import Field, scale_of
from prince.workshop.studio.viewport import StudioViewport, colour_of
from prince.workshop.widgets import Widgets, style

ROW_PX: Final = 36
LINE_PX: Final = 44
MARGIN_PX: Final = 18
SLIDER_MPS: Final = 8.0
HOLDS_SHARE: Final = 0.04  # the measure itself is about this good
SWITCHES: Final = {
    "back_lane": "Back lane (L)",
    "torch": "Torch (T)",
    "onion": "Onion (O)",
    "scenery": "Scenery (S)",
    "marks": "Marks (M)",
}


def draw_inspector(
    widgets: Widgets, box: Box, editor: ClipEditor, viewport: StudioViewport
) -> None:
    """Draw each section under the last."""
    widgets.panel(box)
    x, width = box[0] + MARGIN_PX, box[2] - 2 * MARGIN_PX
    y = _draw_view(widgets, x, 12, width, editor.model, viewport)
    y = draw_colours(widgets, x, y, width, editor.model)
    y = _draw_ground(widgets, x, y, width, editor)
    y = _draw_reach(widgets, x, y, width, editor)
    y = _draw_scale(widgets, x, y, width, editor)
    _draw_handles(widgets, (x, y, width, box[3] - y), editor)


def colour_of_number(model: StudioModel, *fields: Field) -> Colour:
    """Gold if the chosen clip has an unsaved edit to any of these."""
    changed = any(key.clip == model.name and key.field in fields for key in model.edits.unsaved)
    return style.CHANGED if changed else style.BRIGHT


def _section(widgets: Widgets, x: float, y: float, width: float, words: str) -> float:
    widgets.label((x, y, width, 40), words, style.BRIGHT, style.STRONG)
    widgets.fill((x, y + 40, width, 1.5), style.LINE)
    return y + 48


def _draw_view(
    widgets: Widgets, x: float, y: float, width: float, model: StudioModel, viewport: StudioViewport
) -> float:
    showing, left = model.showing, 196
    widgets.button((x, y, 48, 40), "−", partial(viewport.zoom_by, -1))
    widgets.label((x + 52, y, 96, 40), f"{viewport.zoom:.0%}", style.BRIGHT, align=CENTRE)
    widgets.button((x + 152, y, 48, 40), "+", partial(viewport.zoom_by, 1))
    widgets.button((x + width - 130, y, 130, 40), "Fit (0)", viewport.fit)
    y += LINE_PX + 4
    turn = partial(setattr, showing, "facing", -showing.facing)
    widgets.toggle((x, y, left, ROW_PX), "Facing left (F)", showing.facing < 0, lambda _: turn())
    for at, (name, words) in enumerate(SWITCHES.items(), 1):
        column, row = divmod(at, 3)
        box = x + column * left, y + row * ROW_PX, width - left if column else left, ROW_PX
        if name == "back_lane" and kind_of(model.clip) is None:
            widgets.label((box[0] + 32, box[1], left - 32, ROW_PX), words, style.LINE)
        else:
            switch = partial(setattr, showing, name)
            widgets.toggle(box, words, getattr(showing, name), switch, name)
    return y + 3 * ROW_PX + 8


def _draw_reach(widgets: Widgets, x: float, y: float, width: float, editor: ClipEditor) -> float:
    y = _section(widgets, x, y, width, "Scale, pivot and points")
    count, now = len(editor.others) + 1, editor.reach
    widgets.label((x, y - 4, width, 30), "A change goes to (A)", style.QUIET, style.SMALL)
    choices: tuple[tuple[Reach, str, float, float], ...] = (
        ("frame", "Frame", 0, 94),
        ("clip", "Clip", 100, 76),
        ("figure", f"All {count} clips" if count > 1 else "Figure", 182, width - 182),
    )
    for reach, words, left, wide in choices:
        choose = partial(editor.set_reach, reach) if reach != "figure" or count > 1 else None
        widgets.button((x + left, y + 28, wide, 40), words, choose, lit=reach == now, key=reach)
    return y + 80


def _draw_scale(widgets: Widgets, x: float, y: float, width: float, editor: ClipEditor) -> float:
    model = editor.model
    colour = colour_of_number(model, "pixels_per_metre")
    scale, height = f"{round(scale_of(model.clip), 2):g}", f"{editor.height_m:.2f}"
    widgets.field("scale", (x, y, 94, 40), scale, commit=editor.type_scale, colour=colour)
    widgets.label((x + 102, y, 70, 40), "px/m")
    widgets.field("height", (x + 182, y, 86, 40), height, commit=editor.type_height, colour=colour)
    widgets.label((x + 276, y, width - 276, 40), "m tall")
    return y + LINE_PX + 4


def _draw_ground(widgets: Widgets, x: float, y: float, width: float, editor: ClipEditor) -> float:
    model = editor.model
    clip, measured_mps = model.clip, model.measured_mps
    speed_mps = clip.ground_speed_mps or 0.0
    y = _section(widgets, x, y, width, "Ground speed")
    text, colour = (
        f"{speed_mps:g}" if speed_mps else "",
        colour_of_number(model, "ground_speed_mps"),
    )
    field = x + width - 140, y, 92, 40
    widgets.field("speed", field, text, commit=editor.type_speed, hint="none", colour=colour)
    widgets.label((x, y, width, 40), "m/s", align=RIGHT)
    widgets.slider(
        "speed slider",
        (x, y, width - 152, 40),
        speed_mps / SLIDER_MPS,
        lambda share: editor.set_speed(round(share * SLIDER_MPS * 20) / 20, "slider"),
        nudge=lambda steps: editor.set_speed(max(0, speed_mps + steps / 100), "slider"),
        drop=model.edits.end_gesture,
        mark=measured_mps and measured_mps / SLIDER_MPS,
    )
    y += LINE_PX + 4
    if measured_mps is None:
        words = "No planted foot to measure it by."
        widgets.label((x, y, width, 40), words, style.QUIET, style.SMALL)
        return y + LINE_PX + 30
    widgets.label((x, y, width - 90, 40), f"Feet measure {measured_mps:.2f} m/s")
    use = partial(editor.set_speed, measured_mps) if measured_mps != round(speed_mps, 2) else None
    widgets.button((x + width - 80, y, 80, 40), "Use", use)
    slip_mps = speed_mps - measured_mps
    words, colour = "The feet hold.", style.QUIET
    if abs(slip_mps) > HOLDS_SHARE * measured_mps:
        way = "forward" if slip_mps > 0 else "back"
        words = f"They slide {way} {abs(slip_mps) * clip.total_ms / 10:.0f} cm a cycle."
        colour = style.WRONG if speed_mps else style.QUIET
    widgets.label((x, y + 40, width, 30), words, colour, style.SMALL)
    return y + LINE_PX + 30


def _draw_handles(widgets: Widgets, box: Box, editor: ClipEditor) -> None:
    model, (x, y, width, height) = editor.model, box
    clip, bottom = model.clip, y + height - 12
    handles, missing = handles_of(clip), list(unmarked(clip).items())
    count = len(handles) + len(missing)
    rows = x, y, width + MARGIN_PX, min(count * LINE_PX, bottom - y - 170)
    for row, line in widgets.rows("handles", rows, count, LINE_PX):
        if row < len(handles):
            _draw_handle(widgets, line, editor, handles[row])
        else:
            key, places = missing[row - len(handles)]
            add = partial(model.change, {key: places})
            widgets.button((*line[:3], 40), f"Add {key.name}", add)
    y += rows[3] + 6
    if editor.others:
        label = (model.handle or handles[0]).label
        widgets.label((x, y - 4, width, 30), "Copy to the figure's clips", style.QUIET, style.SMALL)
        widgets.button((x, y + 28, 176, 40), "The scale", editor.copy_scale, key="copy scale")
        box = x + 182, y + 28, width - 182, 40
        widgets.button(box, f"The {label}", editor.copy_place, key="copy place")
        y += 76
    if clip.pixel_art:
        switch = partial(setattr, editor, "snap")
        widgets.toggle((x, y, width, ROW_PX), "Snap to pixels (G)", editor.snap, switch)
        y += ROW_PX
    if model.handle:
        widgets.paragraph((x, y, width, bottom - y), model.handle.meaning, style.QUIET, style.SMALL)


def _draw_handle(widgets: Widgets, line: Box, editor: ClipEditor, handle: DragHandle) -> None:
    model, (x, y, width, _) = editor.model, line
    widgets.canvas.image(shapes.DOT, x + 6, y + 20, scale=0.7, tint=colour_of(handle))
    select, chosen = partial(model.select, handle), handle == model.handle
    name = x + 18, y, width - 200, 40
    widgets.item(name, handle.label, select, chosen=chosen, key=("row", handle))
    colour = style.CHANGED if handle.key in model.edits.unsaved else style.BRIGHT
    for axis, pixel in enumerate(handle.pixel(model.clip, model.pose.step)):
        field = x + width - 176 + axis * 90, y, 86, 40
        if widgets.focus.is_on((handle, axis)):
            model.step(0)  # what is typed is for the frame that shows
        commit = partial(editor.type_place, handle, axis)
        widgets.field((handle, axis), field, f"{round(pixel, 1):g}", commit=commit, colour=colour)
