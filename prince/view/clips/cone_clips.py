"""Chooses the clips that draw the torch's cone: ``beam_*``, or a mod's ``cone_*``."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from prince.content.mods.assets import shipped_root
from prince.render.canvas import Blend
from prince.view.clips.required import BEAM

if TYPE_CHECKING:
    from prince.view.clips.library import ClipLibrary

CONE_BLENDS: Final = (Blend.MULTIPLY, Blend.GAIN, Blend.ADD)


class ConeClips(NamedTuple):
    """The clips of a cone's passes, in the order of ``CONE_BLENDS``."""

    warm: str
    gain: str
    haze: str


RAYED: Final = ConeClips(*BEAM)
SMOKY: Final = ConeClips("cone_warm", "cone_gain", "cone_haze")
SMOKY_CLIPS: Final = (*SMOKY, "cone_drift")


def cone_clips(art: "ClipLibrary") -> ConeClips:
    """The rayed beam, unless a mod has replaced some of the smoky cone and none of the beam."""
    if not all(map(art.has, RAYED)):
        return SMOKY
    return SMOKY if _replaced(art, SMOKY_CLIPS) and not _replaced(art, RAYED) else RAYED


def _replaced(art: "ClipLibrary", names: Iterable[str]) -> bool:
    """Whether a mod gives one of these clips, or has repainted its sheet."""
    clips = map(art.clip, filter(art.has, names))
    return any(clip.layer or not _is_shipped(clip.image) for clip in clips)


@cache
def _is_shipped(image: Path) -> bool:
    return image.is_relative_to(shipped_root() / "sprites")
