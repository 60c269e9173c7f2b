"""A clip: the frames of one animation, and where its feet, hands and cues are.

Pixels count from the untrimmed frame's top left, y down. No picture is decoded here.
"""

from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from prince.content.sprites.air import Air

Pixel = tuple[float, float]
BlendName = Literal["over", "add", "multiply", "gain"]

DEFAULT_FPS = 12.0


class Frame(Struct, frozen=True):
    """One step of a clip. ``box`` is x, y, width, height on the sheet, before any rotation."""

    box: tuple[int, int, int, int]
    offset: tuple[int, int]
    size: tuple[int, int]
    pivot: Pixel
    duration_ms: float
    rotated: bool = False
    points: dict[str, Pixel] = {}
    cues: tuple[str, ...] = ()


class ClipTiming(Struct, frozen=True):
    """What a clip's durations come from: ``frame_ms``, or else ``fps``, or else the sheet."""

    sheet_ms: tuple[float | None, ...] = ()
    fps: float | None = None
    frame_ms: dict[int, float] = {}

    def usual_ms(self, step: int) -> float:
        """How long a frame lasts unless it is timed on its own."""
        return 1000 / self.fps if self.fps else self.sheet_ms[step] or 1000 / DEFAULT_FPS


class Clip(Struct, frozen=True, dict=True):
    """One cycle of frames, in playing order.

    ``points`` hold for the whole clip. A ``mask`` keeps only coverage, and is tinted when drawn.
    ``layer`` counts the assets folders under the one that gave it; the shipped one is 0.
    ``pixel_art`` is enlarged without smoothing. A room's back wall also has its ``air``.
    ``parts`` are the other files that ``image`` is made from, such as a folder's frames.
    ``pixels_per_metre`` counts the sheet's pixels, so it is the manifest's times ``export_scale``.
    """

    name: str
    image: Path
    frames: tuple[Frame, ...]
    loop: bool = True
    facing: Literal["left", "right"] = "right"
    pixels_per_metre: float = 150.0
    ground_speed_mps: float | None = None
    mask: bool = False
    blend: BlendName = "over"
    points: dict[str, tuple[Pixel, ...]] = {}
    layer: int = 0
    pixel_art: bool = False
    torch_arm_drawn: bool = False
    air: Air | None = None
    parts: tuple[Path, ...] = ()
    export_scale: float = 1.0
    timing: ClipTiming = ClipTiming()

    @property
    def point_names(self) -> set[str]:
        """The name of every point that the clip marks, in any frame."""
        return set(self.points).union(*(frame.points for frame in self.frames))

    @cached_property
    def widest_px(self) -> int:
        """The width of the widest frame."""
        return max(frame.size[0] for frame in self.frames)

    @cached_property
    def ends_ms(self) -> list[float]:
        """When each frame ends, within one cycle."""
        return list(accumulate(frame.duration_ms for frame in self.frames))

    @cached_property
    def total_ms(self) -> float:
        """The length of one cycle."""
        return sum(frame.duration_ms for frame in self.frames)

    @cached_property
    def points_m(self) -> list[dict[str, tuple[float, float]]]:
        """Each frame's named points, or else the clip's, as ``metres`` gives them."""
        usual = {name: pixels[0] for name, pixels in self.points.items() if pixels}
        return [
            {name: self.metres(frame, pixel) for name, pixel in (usual | frame.points).items()}
            for frame in self.frames
        ]

    def timed(self, timing: ClipTiming) -> "Clip":
        """The clip with each frame's duration worked out from this timing."""
        frames = (
            structs.replace(frame, duration_ms=timing.frame_ms.get(step) or timing.usual_ms(step))
            for step, frame in enumerate(self.frames)
        )
        return structs.replace(self, frames=tuple(frames), timing=timing)

    def metres(self, frame: Frame, pixel: Pixel) -> tuple[float, float]:
        """A pixel as metres ahead of and above the frame's pivot."""
        ahead = (pixel[0] - frame.pivot[0]) / self.pixels_per_metre
        above = (frame.pivot[1] - pixel[1]) / self.pixels_per_metre
        return (ahead if self.facing == "right" else -ahead), above

    def pixel(self, frame: Frame, place_m: tuple[float, float]) -> Pixel:
        """The pixel that is so many metres ahead of and above the frame's pivot."""
        ahead, above = (metres * self.pixels_per_metre for metres in place_m)
        x, y = frame.pivot
        return x + (ahead if self.facing == "right" else -ahead), y - above
