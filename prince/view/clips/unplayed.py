"""Lists the optional clips that the game passes over, since a mod has replaced their partners."""

from collections.abc import Mapping
from typing import Final

from prince.content.sprites.clip import Clip
from prince.view.actors.move_clips import NEAREST, move_clip
from prince.view.clips.companions import fits, goes_with, is_shipped
from prince.view.clips.figure_tags import STAIRS, split_clip
from prince.view.clips.library import ClipLibrary
from prince.view.clips.required import BUILD_SUFFIXES, DYES

COMPANIONS: Final = {"lunge": "rush", "gaze": "rush", "home": "still_1"}


def is_optional(name: str) -> bool:
    """Whether a figure's clip is dropped when the art that it goes with is replaced."""
    return name in NEAREST or split_clip(name)[1] in COMPANIONS or bool(_led_between(name))


def unplayed(clips: Mapping[str, Clip]) -> set[str]:
    """The joins, builds, moves and colours among these clips that will never be drawn."""
    art = ClipLibrary(clips)
    names = {name for name in clips if not name.startswith(DYES) and _is_dropped(art, name)}
    for name, dyes in clips.items():
        dyed = clips.get(name.removeprefix(DYES)) if name.startswith(DYES) else None
        if dyed and (dyed.name in names or not (is_shipped(dyed) or fits(dyes, dyed, art.sheets))):
            names.add(name)
    return names


def _led_between(name: str) -> tuple[str, ...]:
    """The acts that a join, a grab or a clip for stairs was drawn for."""
    owner, act = split_clip(name)
    if "_into_" in act:
        return tuple(act.split("_into_", 1))
    if owner.clip_set == "prince" and act.endswith(STAIRS):
        return (act.rpartition("_")[0],)
    return ("rush",) if act == "grab" else ()


def _is_dropped(art: ClipLibrary, name: str) -> bool:
    clip, (owner, act) = art.clips[name], split_clip(name)
    build, plain = BUILD_SUFFIXES.index(owner.build), name.removesuffix(owner.build)
    if art.has(plain) and art.clip(plain, build) is not clip:
        return True
    if name in NEAREST:
        return move_clip(art, name) is None
    if act in COMPANIONS:
        return not goes_with(clip, art.act(owner.clip_set, COMPANIONS[act], build))
    partners = filter(art.has, (f"{owner.clip_set}_{one}" for one in _led_between(name)))
    return any(clip.layer < art.clip(partner, build).layer for partner in partners)
