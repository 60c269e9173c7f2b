"""Small sheets: a mask keeps only a few levels of coverage, and is stored as a palette PNG."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.figures.clip import Clip, Figure, Moment, perform
from tools.baker.figures.colour.dress import Dress
from tools.baker.indexed import IndexedSheet

COVERAGE_STEPS = 7


class Part(NamedTuple):
    """One clip of one figure. With a `dress` it also gets a dye map. `suffix` ends its tag."""

    figure: Figure
    clip: Clip
    dress: Dress | None = None
    suffix: str = ""

    @property
    def tag(self) -> str:
        return self.clip.name + self.suffix


def parts_of(
    figure: Figure, dress: Dress, dyed: Iterable[Clip], plain: Iterable[Clip]
) -> list[Part]:
    return [*(Part(figure, clip, dress) for clip in dyed), *(Part(figure, clip) for clip in plain)]


def masks(parts: Sequence[Part]) -> Sheet:
    tags = [_tag(part, part.figure.draw) for part in parts]
    coarse = [replace(tag, frames=map(_coarse, tag.frames)) for tag in tags]
    return IndexedSheet(coarse, mask=True, dither=False)


def dye_maps(parts: Sequence[Part]) -> Sheet:
    tags = [_tag(part, part.dress.draw) for part in parts if part.dress]
    return IndexedSheet(tags, mask=True, dither=False)


def _tag(part: Part, draw: Callable[[Moment], Frame]) -> Tag:
    clip = part.clip
    fps = clip.frames / clip.seconds if clip.seconds else 30
    return Tag(part.tag, map(draw, perform(part.figure, clip)), fps, clip.loop)


def _coarse(frame: Frame) -> Frame:
    return replace(frame, image=np.round(frame.image * COVERAGE_STEPS) / COVERAGE_STEPS)
