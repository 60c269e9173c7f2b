"""Draws a relic's clip as a small picture, for the HUD and the screens."""

from prince.render.canvas import Point, SpriteSink
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose
from prince.view.clips.thing_clips import relic_clip


def draw_relic(
    sink: SpriteSink,
    art: ClipLibrary,
    name: str,
    at: Point,
    size_px: float,
    alpha: float = 1.0,
) -> None:
    """Fit the relic with this id into a square round ``at``."""
    picture = art.sheets.picture(Pose(art.clip(relic_clip(name, art.has))))
    (width, height), (across, down) = picture.size, picture.pivot
    scale = size_px / max(width, height)
    x, y = at[0] + (across - width / 2) * scale, at[1] + (down - height / 2) * scale
    sink.image(picture, x, y, scale=scale, alpha=alpha)
