"""What the packers' JSON and XML have in common: named frames on one or more pages.

One page of plain rectangles is used as it is. Otherwise each frame is cut from its page and laid on
a new sheet, so that the rest of the game sees only rectangles on one picture.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from prince.content.mods.assets import find
from prince.content.problems import content_error, quoted
from prince.content.sprites.clip import Frame, Pixel
from prince.content.sprites.formats.frame_names import groups
from prince.content.sprites.formats.layout import Rectangle, Shelves, check_decoded_pixels
from prince.content.sprites.sheet import (
    MAX_FRAMES,
    WHOLE_SHEET,
    Export,
    Rgba,
    Take,
    check_count,
    check_fit,
    png_size,
)

MAX_PAGES = 64
MAX_TRIANGLES = 20_000

Triangle = tuple[Pixel, Pixel, Pixel]


class AtlasFrame(NamedTuple):
    """A frame on its page. With ``triangles``, only the page's pixels inside them belong to it."""

    name: str
    frame: Frame
    triangles: tuple[Triangle, ...] = ()
    flip_x: bool = False
    flip_y: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether it is a rectangle that can be drawn from the page. An empty frame has no size."""
        return not (self.triangles or self.flip_x or self.flip_y) and min(self.frame.box[2:]) > 0


class AtlasPage(NamedTuple):
    """One picture's frames. ``image`` is its name as ``file`` writes it."""

    file: Path
    image: str
    frames: list[AtlasFrame]
    scale: float = 1.0


class AtlasRegion(NamedTuple):
    """The pixels of a frame. Frames that a packer has merged share one."""

    page: int
    box: Rectangle
    rotated: bool
    triangles: tuple[Triangle, ...]
    flip_x: bool
    flip_y: bool


def atlas_export(
    path: Path, pages: Sequence[AtlasPage], animations: Mapping[str, list[str]]
) -> Export:
    """The pages as one export, with a take for each animation."""
    packed = [one for page in pages for one in page.frames]
    check_count(path, len(packed))
    if len({page.scale for page in pages}) > 1:
        raise content_error(path, "its pages have different scales", "export them again, together")
    export = Export(pages[0].image, tuple(one.frame for one in packed), {})
    if len(pages) > 1 or not all(one.is_plain for one in packed):
        export = _laid_out(path, pages)
    names = [one.name for one in packed]
    by_name = dict(zip(names, export.frames, strict=True))
    takes = {name: _animation(path, name, steps, by_name) for name, steps in animations.items()}
    return structs.replace(
        export,
        takes=takes or {WHOLE_SHEET: Take(export.frames)},
        groups=groups(names, export.frames),
        scale=pages[0].scale,
    )


def check_page_count(path: Path, count: int) -> None:
    """Refuse an atlas with too many pages."""
    if count > MAX_PAGES:
        raise content_error(path, f"has {count:,} pages", f"pack it on at most {MAX_PAGES}")


def file_beside(path: Path, written: str) -> Path | None:
    """The file that an export names. The name may be from another machine."""
    written = written.replace("\\", "/")
    beside = written.rpartition("/")[2]
    # A name from another folder means the artist's original, and a copy beside the export wins.
    afar = written.startswith(("/", "../")) or ":" in written
    tries = (beside, written) if afar else (written, beside)
    return next(filter(None, (find(path.parent, name) for name in tries if beside)), None)


def picture_beside(path: Path, written: str, *, or_namesake: bool = True) -> Path | None:
    """An export's PNG. The name it gives may be stale, and then one named like the export does."""
    named = file_beside(path, written) if written.lower().endswith(".png") else None
    return named or (find(path.parent, f"{path.stem}.png") if or_namesake else None)


def _animation(path: Path, name: str, steps: list[str], frames: dict[str, Frame]) -> Take:
    place = f"animation {quoted(name)}"
    if not 0 < len(steps) <= MAX_FRAMES:
        cause = f"it has {len(steps):,} frames"
        raise content_error(path, cause, f"give it 1 to {MAX_FRAMES:,}", place)
    for step in steps:
        if step not in frames:
            fix = "put every file of its Multipack beside it, or turn Multipack off"
            raise content_error(path, f"its frame {quoted(step)} is on no page", fix, place)
    return Take(tuple(frames[step] for step in steps))


def _laid_out(path: Path, pages: Sequence[AtlasPage]) -> Export:
    packed = [
        (AtlasRegion(at, one.frame.box, one.frame.rotated, *one[2:]), one.frame)
        for at, page in enumerate(pages)
        for one in page.frames
    ]
    regions = {region: at for at, region in enumerate(dict.fromkeys(one for one, _ in packed))}
    shelves = Shelves(path, [(one.box[2] or 1, one.box[3] or 1) for one in regions])
    frames = tuple(
        structs.replace(frame, box=shelves.boxes[regions[region]], rotated=False)
        for region, frame in packed
    )
    files = [page.file for page in pages]
    pictures = []
    for page in pages:
        picture = picture_beside(page.file, page.image, or_namesake=files.count(page.file) == 1)
        if picture is None:
            return Export(page.image or f"{page.file.stem}.png", frames, {}, size=shelves.size)
        check_fit(page.file, [one.frame for one in page.frames], picture)
        pictures.append(picture)
    page_px = sum(width * height for width, height in map(png_size, pictures))
    check_decoded_pixels(path, page_px, "pages")
    _check_triangles(path, [triangle for region in regions for triangle in region.triangles])

    def paint() -> Rgba:
        from prince.content.sprites.formats.atlas_cutting import cut_out

        return shelves.filled(cut_out(pictures, list(regions)))

    parts = tuple(dict.fromkeys(file for file in (*files, *pictures) if file != path))
    return Export("", frames, {}, size=shelves.size, paint=paint, parts=parts)


def _check_triangles(path: Path, triangles: list[Triangle]) -> None:
    if len(triangles) > MAX_TRIANGLES:
        fix = f"keep polygon packing within {MAX_TRIANGLES:,}, or pack rectangles"
        raise content_error(path, f"has {len(triangles):,} triangles", fix)
    corners = (zip(*triangle, strict=True) for triangle in triangles)
    area = sum((max(xs) - min(xs)) * (max(ys) - min(ys)) for xs, ys in corners)
    check_decoded_pixels(path, int(area), "polygons")
