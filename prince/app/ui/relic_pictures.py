"""Draws a relic's clip as a small picture, for the HUD and the screens."""

from typing import Final

from prince.app.ui import icons, theme
from prince.app.ui.painter import Painter
from prince.render.canvas import Point, SpriteSink
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose

ANY_RELIC: Final = "relic"


def draw_relic(
    sink: SpriteSink,
    painter: Painter,
    art: ClipLibrary,
    name: str,
    at: Point,
    size_px: float,
    alpha: float = 1.0,
) -> None:
    """Fit the relic with this id into a square round ``at``."""
    clip = next(filter(art.has, (f"{ANY_RELIC}_{name}", ANY_RELIC)), None)
    if clip is None:
        painter.ornament(sink, icons.star, at, alpha, theme.GOLD)
        return
    picture = art.sheets.picture(Pose(art.clip(clip)))
    (width, height), (across, down) = picture.size, picture.pivot
    scale = size_px / max(width, height)
    x, y = at[0] + (across - width / 2) * scale, at[1] + (down - height / 2) * scale
    sink.image(picture, x, y, scale=scale, alpha=alpha)
