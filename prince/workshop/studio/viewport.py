"""The studio's viewport: the preview, its rulers, pan and zoom, and draggable handles.

A point follows the pointer as it is dragged. While the pivot is dragged the picture stays still,
and it moves to the new pivot on release.
"""

import math
from dataclasses import dataclass
from functools import partial
from typing import Final

from prince.content.sprites.clip import Pixel
from prince.render import shapes
from prince.render.canvas import Box, Colour, Point
from prince.render.text import CENTRE, RIGHT
from prince.view import palette
from prince.view.brush import Placed
from prince.view.clips.player import Pose
from prince.view.viewport import BAKED_PX_PER_M, Viewport
from prince.workshop.reload import draw_problems
from prince.workshop.reload.banner import draw_banner
from prince.workshop.studio.editor import ClipEditor
from prince.workshop.studio.handles import DragHandle, handles_of
from prince.workshop.studio.preview import (
    BEARER_AWAY_M,
    bounds_m,
    is_prince,
    kind_of,
    lift_m,
    travelled_m,
)
from prince.workshop.studio.values import scale_of
from prince.workshop.widgets import Widgets, style
from prince.workshop.widgets.focus import HitArea, inside

ZOOMS: Final = (0.1, 0.15, 0.25, 0.35, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0)
FIGURE_ZOOM: Final = 2.0
LARGEST_PICTURE_PX: Final = 6000
BELOW_GROUND_PX: Final = 110
BEARER_ROOM_PX: Final = 170  # the view moves over for the prince who holds the torch
PERSON_M: Final = 1.75
GRIP_PX: Final = 18
RULE_STEPS_M: Final = (0.05, 0.1, 0.25, 0.5, 1.0, 5.0)
LEAST_RULE_STEP_PX: Final = 28
LEAST_GRID_PX: Final = 7
STILL_PX: Final = 3  # a click that moves no further than this is no drag
LEAST_HEIGHT_M: Final = 0.05
PIVOT: Final[Colour] = (255, 96, 190)
POINT: Final[Colour] = (120, 255, 170)


def colour_of(handle: DragHandle) -> Colour:
    """A handle's colour, in the viewport and in the inspector."""
    return PIVOT if handle.key.field == "pivot" else POINT


@dataclass
class _Drag:
    handle: DragHandle
    pointer: Point
    start: Pixel
    now: Pixel


class StudioViewport:
    """``zoom`` is against the game's own size. The view refits for a clip of another size."""

    def __init__(self, editor: ClipEditor, box: Box) -> None:
        self._editor, self._model, self._box = editor, editor.model, box
        self._resizing: tuple[float, float, float] | None = None
        self.zoom = FIGURE_ZOOM
        self._pan = (0.0, 0.0)
        self._fitted: tuple[object, float] = (None, 0.0)
        self._drag: _Drag | None = None
        self._panned_from: Point | None = None
        self._drags = 0

    @property
    def view(self) -> Viewport:
        """The mapping from metres to the screen."""
        px_per_m, box = self.zoom * BAKED_PX_PER_M, self._box
        ground_px = box[1] + box[3] - BELOW_GROUND_PX + self._pan[1]
        showing, x_m = self._model.showing, -self._pan[0] / px_per_m
        if showing.torch and not is_prince(self._model.clip):
            x_m += showing.facing * min(BEARER_ROOM_PX / px_per_m, BEARER_AWAY_M / 2)
        return Viewport(x_m, 0.0, px_per_m, ground_px, box)

    @property
    def body(self) -> Placed:
        """The current pose, placed on the road."""
        return self._model.preview.place(self._model.pose, self._model.showing)

    def on_screen(self, pixel: Pixel, step: int | None = None) -> Point:
        """Where a pixel of a frame's canvas is drawn."""
        body = self.body
        clip = body.pose.clip
        frame = body.pose.frame if step is None else clip.frames[step]
        ahead_m, above_m = clip.metres(frame, pixel)
        x_m = body.x_m + ahead_m * body.facing * body.scale
        return self.view.to_screen(x_m, body.y_m + above_m * body.scale)

    def fit(self) -> None:
        """Show the whole clip."""
        self.zoom, self._pan = self._fitting_zoom(), (0.0, 0.0)
        self._fitted = self._sized, self.zoom

    def zoom_by(self, steps: float, about: Point | None = None) -> None:
        """Zoom in or out about a point, which by default is the selected handle."""
        model, nearest = self._model, self._nearest_zoom()
        handle = model.handle or handles_of(model.clip)[0]
        about = about or self.on_screen(handle.pixel(model.clip, model.pose.step))
        kept = self.view.to_world(*about)
        at = ZOOMS.index(self.zoom) + (steps > 0) - (steps < 0)
        self.zoom = min(ZOOMS[max(0, min(at, len(ZOOMS) - 1))], nearest)
        x, y = self.view.to_screen(*kept)
        self._pan = self._pan[0] + about[0] - x, self._pan[1] + about[1] - y

    def draw(self, widgets: Widgets) -> None:
        """Draw the viewport, and register its hit areas."""
        model, box = self._model, self._box
        if self._fitted[0] != self._sized and not self._resizing:
            if self._fitted[1] != self._fitting_zoom():
                self.fit()
            self._fitted = self._sized, self._fitted[1]
        self.zoom = min(self.zoom, self._nearest_zoom())
        view, body, clip = self.view, self.body, model.clip
        time_s = (model.time_ms if clip.loop else min(model.time_ms, clip.total_ms)) / 1000

        def zoom(turn: float) -> None:
            self.zoom_by(turn, widgets.focus.pointer)

        widgets.add(HitArea("viewport", box, drag=self._slide, drop=self._stop_sliding, wheel=zoom))
        with widgets.canvas.layer(box):
            model.preview.draw(widgets.canvas, view, model.art, body, model.showing, time_s)
            if model.showing.marks:
                self._draw_rule(widgets, body, travelled_m(body, time_s))
                self._draw_gauge(widgets, body)
                self._draw_grid(widgets, body)
                self._draw_height(widgets, body)
                for handle in sorted(handles_of(clip), key=lambda one: one == model.handle):
                    self._draw_handle(widgets, handle, body.pose)
        top = draw_problems(widgets, box, model.reloader.problems)
        below, news = (box[0], top, box[2], box[3]), model.news
        if news.wrong:
            heading, _, rest = news.words.partition(". ")
            lines = [rest] if rest else []
            draw_banner(widgets, below, heading, lines, style.WRONG, style.WRONG_GROUND)
        elif news.left_s > 0:
            heading, _, rest = news.words.partition(". ")
            draw_banner(widgets, below, heading, [rest] if rest else [], style.BRIGHT, style.GROUND)

    @property
    def _sized(self) -> tuple[str, float]:
        return self._model.name, self._model.clip.pixels_per_metre

    def _fitting_zoom(self) -> float:
        clip = self._model.clip
        side_m, _, above_m = bounds_m(clip)
        room_px = self._box[3] - BELOW_GROUND_PX - 20
        height_m = max(above_m + lift_m(clip), 0.01)
        px_per_m = min(room_px / height_m, self._box[2] / 2 / max(side_m, 0.01))
        most = FIGURE_ZOOM if is_prince(clip) or kind_of(clip) else 2 * FIGURE_ZOOM
        return _zoom_within(min(most, px_per_m / BAKED_PX_PER_M))

    def _nearest_zoom(self) -> float:
        clip = self._model.clip
        side_m = max(max(frame.box[2:]) for frame in clip.frames) / clip.pixels_per_metre
        return _zoom_within(LARGEST_PICTURE_PX / max(side_m, 0.01) / BAKED_PX_PER_M)

    def _slide(self, pointer: Point) -> None:
        if last := self._panned_from:
            self._pan = self._pan[0] + pointer[0] - last[0], self._pan[1] + pointer[1] - last[1]
        else:
            self._model.select(None)
        self._panned_from = pointer

    def _stop_sliding(self) -> None:
        self._panned_from = None

    def _drag_handle(self, handle: DragHandle, pointer: Point) -> None:
        model = self._model
        if self._drag is None:
            model.step(0)
            model.select(handle)
            start = handle.pixel(model.clip, model.pose.step)
            self._drag, self._drags = _Drag(handle, pointer, start, start), self._drags + 1
        drag, body = self._drag, self.body
        scale = body.scale * self.view.px_per_m / model.clip.pixels_per_metre
        across, down = (now - then for now, then in zip(pointer, drag.pointer, strict=True))
        by_px = (-across if body.flipped else across) / scale, down / scale
        still = drag.now == drag.start and math.hypot(across, down) < min(STILL_PX, scale / 2)
        to = drag.start if still else self._editor.dragged_to(drag.start, by_px)
        if to != drag.now and handle.key.field != "pivot":
            self._editor.move(handle, to, ("drag", self._drags))
        drag.now = to

    def _drop_handle(self) -> None:
        drag, self._drag = self._drag, None
        is_pivot = drag and drag.handle == handles_of(self._model.clip)[0]
        if drag and is_pivot and drag.now != drag.start:
            self._editor.move(drag.handle, drag.now)

    def _draw_handle(self, widgets: Widgets, handle: DragHandle, pose: Pose) -> None:
        canvas, clip, chosen = widgets.canvas, pose.clip, handle == self._model.handle
        dragged = self._drag if self._drag and self._drag.handle == handle else None
        x, y = self.on_screen(dragged.now if dragged else handle.pixel(clip, pose.step))
        grip, colour = (x - GRIP_PX, y - GRIP_PX, 2 * GRIP_PX, 2 * GRIP_PX), colour_of(handle)
        if chosen and handle.key.field == "frame_points":
            for step, frame in enumerate(clip.frames):
                if place := frame.points.get(handle.key.name):
                    at = self.on_screen(place, step)
                    canvas.image(shapes.DOT, *at, scale=0.3, tint=colour, alpha=0.7)
        if dragged and handle.key.field == "pivot":
            widgets.fill((self._box[0], y - 0.75, self._box[2], 1.5), colour, 0.8)
            widgets.fill((x - 0.75, self._box[1], 1.5, self._box[3]), colour, 0.8)
        hot = chosen or widgets.focus.is_over(grip)
        size = 0.6 if hot else 0.42
        canvas.image(shapes.RING, x, y, scale=size + 0.07, tint=palette.INK, alpha=0.8)
        canvas.image(shapes.RING, x, y, scale=size, tint=colour)
        canvas.image(shapes.DOT, x, y, scale=0.5, tint=palette.INK)
        canvas.image(shapes.DOT, x, y, scale=0.25, tint=colour)
        if hot:
            width = widgets.lettering.width(handle.label, style.SMALL) + 16
            tag = x + GRIP_PX + 6, y - 44, width, 28
            widgets.fill(tag, palette.INK, 0.8)
            widgets.label(tag, handle.label, colour, style.SMALL, CENTRE)
        if dragged or inside((x, y), self._box):
            drag = partial(self._drag_handle, handle)
            widgets.add(HitArea(handle, grip, drag=drag, drop=self._drop_handle))

    def _draw_grid(self, widgets: Widgets, body: Placed) -> None:
        """Pixel art's canvas and pixels, while a handle that snaps to them is selected."""
        if not (self._model.handle and self._editor.snaps):
            return
        size = body.pose.frame.size
        (one, top), (other, bottom) = self.on_screen((0, 0)), self.on_screen(size)
        left, right = sorted((one, other))
        if (pixel_px := (bottom - top) / size[1]) >= LEAST_GRID_PX:
            x, y, width, height = self._box
            for line in (left + column * pixel_px for column in range(size[0] + 1)):
                if x <= line <= x + width:
                    widgets.fill((line - 0.5, top, 1, bottom - top), palette.INK, 0.2)
            for line in (top + row * pixel_px for row in range(size[1] + 1)):
                if y <= line <= y + height:
                    widgets.fill((left, line - 0.5, right - left, 1), palette.INK, 0.2)

    def _draw_height(self, widgets: Widgets, body: Placed) -> None:
        """A tag level with the top of the first frame, which is dragged to scale the clip."""
        model, box = self._model, self._box
        y = self.on_screen(model.paint.topleft, 0)[1]
        tag = box[0] + 116, min(max(y - 15, box[1]), box[1] + box[3] - 30), 112, 30
        hot = self._resizing or widgets.focus.is_over(tag)
        widgets.fill((tag[0], y - 0.75, box[2] if hot else 200, 1.5), style.CHANGED, 0.8)
        widgets.fill(tag, style.SELECTED if hot else palette.INK, 0.85)
        for down in (9, 14, 19):  # a grip
            widgets.fill((tag[0] + 7, tag[1] + down, 14, 2), style.WORDS)
        words = f"{self._editor.height_m:.2f} m"
        widgets.label((tag[0] + 26, tag[1], 82, 30), words, style.BRIGHT, style.SMALL, CENTRE)
        widgets.add(HitArea("height tag", tag, drag=self._resize, drop=self._stop_resizing))

    def _resize(self, pointer: Point) -> None:
        editor = self._editor
        if self._resizing is None:
            self._resizing = pointer[1], editor.height_m, scale_of(self._model.clip)
        start_px, start_m, start_scale = self._resizing
        if abs(up_px := start_px - pointer[1]) <= STILL_PX:
            editor.set_scale(start_scale, "height")
        else:
            height_m = start_m + up_px / self.view.px_per_m / self.body.scale
            editor.set_height(max(LEAST_HEIGHT_M, round(height_m, 2)), "height")

    def _stop_resizing(self) -> None:
        self._resizing = None
        self._model.edits.end_gesture()

    def _draw_rule(self, widgets: Widgets, body: Placed, ground_m: float) -> None:
        """Marks fixed to the moving ground, which a planted foot should keep its place among."""
        view, box = self.view, self._box
        y = view.to_screen(0, body.y_m - lift_m(body.pose.clip))[1]
        fitting = (step for step in RULE_STEPS_M if step * view.px_per_m >= LEAST_RULE_STEP_PX)
        step_m = next(fitting, RULE_STEPS_M[-1])
        widgets.fill((box[0], y, box[2], 1.5), style.BRIGHT, 0.55)
        first = math.floor((view.x_m + ground_m - view.half_width_m) / step_m)
        for mark in range(first, first + math.ceil(2 * view.half_width_m / step_m) + 2):
            x, width = view.to_screen(mark * step_m - ground_m, 0)[0], step_m * view.px_per_m
            if mark % 2:
                widgets.fill((x, y, width, 7), style.BRIGHT, 0.55)

    def _draw_gauge(self, widgets: Widgets, body: Placed) -> None:
        """A person's height in this lane, with a mark at each quarter of a metre."""
        view, x = self.view, self._box[0] + 96
        foot_px = view.to_screen(0, body.y_m - lift_m(body.pose.clip))[1]
        height_px = PERSON_M * body.scale * view.px_per_m
        top_px = foot_px - height_px
        widgets.fill((x, top_px, self._box[2], 1), style.BRIGHT, 0.3)
        widgets.fill((x - 2, top_px - 2, 12, height_px + 2), palette.INK, 0.85)
        for quarter in range(0, 7, 2):
            band = x, foot_px - (quarter + 1) * height_px / 7, 8, height_px / 7
            widgets.fill(band, style.BRIGHT)
        tag = x - 84, top_px - 14, 78, 28
        widgets.fill(tag, palette.INK, 0.8)
        widgets.label((*tag[:2], 72, 28), f"{PERSON_M} m", style.BRIGHT, style.SMALL, RIGHT)


def _zoom_within(most: float) -> float:
    return max((zoom for zoom in ZOOMS if zoom <= most), default=ZOOMS[0])
