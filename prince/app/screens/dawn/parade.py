"""The ending's animation: the prince walks along a ridge, past each figure that he looked at.

It is a pure function of elapsed time, so skipping ahead only changes the clock.
"""

from collections import Counter
from functools import partial
from typing import Final, NamedTuple

from prince.app.screens.dawn.summary import NightSummary, Silhouette
from prince.app.ui import cameo, icons, theme
from prince.app.ui.painter import Painter, eased
from prince.content.levels.kind import ORDINARY
from prince.render.canvas import WHITE, Canvas, Colour, Point, dimmed
from prince.sim.world import STILL_POSES, Role
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_distance, at_share, at_time, once

RIDGE_Y: Final = 868
LEFT_X: Final = 150
RIGHT_X: Final = 1640
PRINCE_X: Final = 1730
PX_PER_M: Final = (46.0, 96.0)  # in the longest strip and the shortest
WALK_PX_PER_S: Final = 135.0
APPEAR_S: Final = 0.7
WIDTHS_M: Final = {"glanced": 0.8, "known": 0.8, "fight": 0.9, "sent_home": 1.2}
LOW_WIDTH_M: Final = 1.6
COUNTED_WIDTH_M: Final = 2.6  # room for a count under it
BETWEEN_LEVELS_M: Final = 0.7
NARROWEST_SHARE: Final = 0.17  # of the strip, so that a level's name fits under it
HALF_RISEN: Final = 0.55
SILHOUETTE: Final[Colour] = (14, 9, 18)
GLIMPSED: Final[Colour] = (92, 68, 104)
SAGE: Final[Colour] = (168, 214, 150)
DYE_SHARE: Final = 0.62  # a dye is darkened, to stand out against the sunrise
GLOWS: Final = {"sent_home": WHITE, "fight": theme.EMBER}
FALLEN: Final = ("felled", "death")
TRACE_ALPHA: Final = 0.27
ABOVE_GRASS_PX: Final = 7


class DeedStyle(NamedTuple):
    """How one sort of deed is named and marked."""

    name: str
    colour: Colour


SORTS: Final = {
    "glanced": DeedStyle("NOT QUITE KNOWN", theme.FOG),
    "known": DeedStyle("SPARED", SAGE),
    "fight": DeedStyle("LEFT AWAKE", theme.EMBER),
    "felled": DeedStyle("LEFT LYING", theme.MOON),
    "wronged": DeedStyle("WRONGED", theme.BRUISE),
    "sent_home": DeedStyle("SENT HOME", theme.GOLD),
    "death": DeedStyle("HIS DEATHS", theme.BLOOD),
}


class Parade:
    """Lays out and draws the figures. ``length_s`` is how long the prince takes to pass them."""

    length_s: Final = (PRINCE_X - LEFT_X) / WALK_PX_PER_S

    def __init__(self, summary: NightSummary, art: ClipLibrary, painter: Painter) -> None:
        self._art, self._painter, self._kinds = art, painter, summary.kinds
        self._princes_ink = theme.INK if summary.ending == "dark" else WHITE
        self._places: list[tuple[Silhouette, float]] = []
        self._stretches: list[tuple[str, float, float]] = []
        levels, marks = summary.levels, summary.marks
        groups = [[mark for mark in marks if mark.deed.level == level.name] for level in levels]
        needs_m = [sum(map(_width_m, group)) + BETWEEN_LEVELS_M for group in groups]
        rooms_m = [max(need_m, NARROWEST_SHARE * sum(needs_m)) for need_m in needs_m]
        px_per_m = (RIGHT_X - LEFT_X) / sum(rooms_m)
        self._px_per_m = min(max(px_per_m, PX_PER_M[0]), PX_PER_M[1])
        left = float(LEFT_X)
        for level, group, need_m, room_m in zip(levels, groups, needs_m, rooms_m, strict=True):
            spread = px_per_m * room_m / need_m
            x = left + spread * BETWEEN_LEVELS_M / 2
            for mark in group:
                self._places.append((mark, x + spread * _width_m(mark) / 2))
                x += spread * _width_m(mark)
            self._stretches.append((level.title.upper(), left, left + room_m * px_per_m))
            left += room_m * px_per_m

    def totals(self, time_s: float) -> Counter[str]:
        """The deeds that the prince has passed so far."""
        passed = (mark.counts for mark, x in self._places if _since_s(x, time_s) > 0)
        return sum(passed, Counter[str]())

    def draw(self, canvas: Canvas, time_s: float) -> None:
        """Draw the silhouettes on the ridge, and the prince."""
        for draw in (self._draw_glow, self._draw_figure):
            for mark, x in self._places:
                if (since_s := _since_s(x, time_s)) > 0:
                    draw(canvas, mark, x, since_s)
        x = _prince_x(time_s)
        if x < PRINCE_X:
            pose = at_distance(self._art.clip("prince_walk"), x / PX_PER_M[1])
        else:
            pose = at_time(self._art.clip("prince_idle"), time_s)
        self._draw_pose(
            canvas, pose, (x, RIDGE_Y), PX_PER_M[1], self._princes_ink, eased(time_s / APPEAR_S)
        )

    def draw_key(self, canvas: Canvas, time_s: float, alpha: float) -> None:
        """Draw the legend under the ridge: a line for each level, a marker for each silhouette."""
        painter, y = self._painter, RIDGE_Y + 36
        for title, left, right in self._stretches:
            reached = min(_prince_x(time_s), right - 14)
            if reached > left + 14:
                ends = (left + 14, y - 1), (reached, y - 1), (reached, y + 1), (left + 14, y + 1)
                canvas.polygon(ends, theme.FADED, alpha)
                named = alpha * eased(_since_s(left, time_s) / APPEAR_S)
                at = (left + right) / 2, y + 54
                painter.centred(canvas, title, at, theme.NOTE, theme.ROSE, named)
        for mark, x in self._places:
            shown = alpha * eased(_since_s(x, time_s) / APPEAR_S)
            colour, times = SORTS[mark.deed.what].colour, mark.counts[mark.deed.what]
            painter.ornament(canvas, icons.diamond, (x, y), shown, colour)
            if times > 1:
                painter.centred(canvas, f"×{times}", (x, y + 30), theme.NOTE, colour, shown)

    def _draw_glow(self, canvas: Canvas, mark: Silhouette, x: float, since_s: float) -> None:
        """Draw the glow behind a figure or, for a fallen one, a faint standing copy."""
        what, alpha, size = mark.deed.what, eased(since_s / APPEAR_S), self._px_per_m
        if glow := GLOWS.get(what):
            at = x, RIDGE_Y - size
            self._painter.smudge(canvas, at, (2 * size, 2.6 * size), 0.6 * alpha, glow)
        if mark.robbed:
            at = x + 25, RIDGE_Y - 2 * size - 18
            self._painter.ornament(canvas, icons.small_page, at, alpha, scale=0.6)
        if what == "sent_home":
            self._painter.ornament(canvas, icons.lit_house, (x, RIDGE_Y - 2 * size - 26), alpha)
        elif what in FALLEN:
            tint = theme.BLOOD if what == "death" else SILHOUETTE
            self._draw_pose(
                canvas, self._pose(mark, 0), (x, RIDGE_Y), size, tint, TRACE_ALPHA * alpha
            )

    def _draw_figure(self, canvas: Canvas, mark: Silhouette, x: float, since_s: float) -> None:
        what, alpha = mark.deed.what, eased(since_s / APPEAR_S)
        tint = {"glanced": GLIMPSED, "death": WHITE}.get(what, SILHOUETTE)
        if what == "known":
            tint = dimmed(cameo.dye_of(mark.deed), DYE_SHARE)
        feet = x, RIDGE_Y - ABOVE_GRASS_PX * (what in FALLEN)
        self._draw_pose(canvas, self._pose(mark, since_s), feet, self._px_per_m, tint, alpha)

    def _pose(self, mark: Silhouette, since_s: float) -> Pose:
        deed, art = mark.deed, self._art
        gatekeeper = deed.role is Role.GATEKEEPER
        who = "gatekeeper" if gatekeeper else self._kinds.get(deed.kind, ORDINARY).clips
        clip = partial(art.act, who, build=deed.build)
        match deed.what:
            case "death":
                return once(art.clip("prince_death"), since_s - APPEAR_S)
            case "felled":
                return once(clip("fall"), since_s - APPEAR_S)
            case "wronged":
                return at_share(clip("rising"), HALF_RISEN * eased(since_s / 2))
            case "sent_home":
                return at_share(clip("walk"), eased(since_s / 2))
            case "fight":
                return once(clip("ready" if gatekeeper else "stir"), since_s)
        still = "still" if gatekeeper else f"still_{deed.figure % STILL_POSES + 1}"
        return at_time(clip(still), since_s)

    def _draw_pose(
        self, canvas: Canvas, pose: Pose, feet: Point, px_per_m: float, tint: Colour, alpha: float
    ) -> None:
        picture, clip = self._art.sheets.picture(pose), pose.clip
        scale, flip = px_per_m / clip.pixels_per_metre, clip.facing == "left"
        canvas.image(picture, *feet, scale=scale, flip=flip, tint=tint, alpha=alpha)


def _width_m(mark: Silhouette) -> float:
    counted = mark.counts[mark.deed.what] > 1
    return COUNTED_WIDTH_M if counted else WIDTHS_M.get(mark.deed.what, LOW_WIDTH_M)


def _prince_x(time_s: float) -> float:
    return min(LEFT_X + time_s * WALK_PX_PER_S, PRINCE_X)


def _since_s(x: float, time_s: float) -> float:
    """How long ago the prince passed ``x``."""
    return time_s - (x - LEFT_X) / WALK_PX_PER_S
