"""Finds the prince's optional move clips, and drops any that would not match a mod's prince."""

from typing import Final

from prince.content.mods.assets import shipped_root
from prince.content.sprites.clip import Clip
from prince.view.clips.library import ClipLibrary

NEAREST: Final = {
    **dict.fromkeys(("prince_catch", "prince_hang", "prince_climb"), "prince_jump"),
    "prince_drop": "prince_fall",
    **dict.fromkeys(("prince_sprint", "prince_skid"), "prince_run"),
    "prince_haul": "prince_idle",
    **dict.fromkeys(("prince_push", "prince_pull"), "prince_walk"),
    "prince_brace": "prince_guard",
    **dict.fromkeys(("prince_backhand", "prince_finish", "prince_finish_rise"), "prince_swing"),
    "prince_backhand_miss": "prince_miss",
}
"""Each optional clip, and the required one that is most like it."""

SHIPPED_SPRITES: Final = (shipped_root() / "sprites").parts


def move_clip(art: ClipLibrary, name: str) -> Clip | None:
    """An optional clip, unless an artist has replaced or repainted the prince and not it."""
    if not art.has(name):
        return None
    clip = art.clip(name)
    others = art.clip(NEAREST[name]), art.clip("prince_idle")
    return clip if _depth(clip) >= max(map(_depth, others)) else None


def _depth(clip: Clip) -> int:
    """A clip's layer, counting a shipped clip whose PNG has been repainted as a mod's."""
    return clip.layer or int(clip.image.parts[: len(SHIPPED_SPRITES)] != SHIPPED_SPRITES)
