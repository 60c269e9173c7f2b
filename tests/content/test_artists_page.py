import re
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/artists.md"


def names_in(cell):
    """The names in backticks, with "`road_0` to `road_39`" written out."""
    names = set(re.findall("`(.+?)`", cell))
    for stem, first, last in re.findall(r"`(\w+_)(\d+)` to `\1(\d+)`", cell):
        names |= {f"{stem}{number}" for number in range(int(first), int(last))}
    return names


def test_the_first_row_that_matches_each_clip_gives_its_points(content):
    table = PAGE.read_text(encoding="utf-8").partition("## Every clip")[2]
    rows = [line.split("|")[1:3] for line in table.splitlines() if line.startswith("| `")]
    rows = [(names_in(clips), points) for clips, points in rows]
    shared_out = defaultdict(set)
    for name, clip in content.clips.items():
        found = (points for clips, points in rows if any(fnmatch(name, one) for one in clips))
        points = next(found, None)
        assert points is not None, name
        if " on the " in points:  # the row says in words which of its clips has which
            shared_out[points] |= clip.point_names
        else:
            assert names_in(points) == clip.point_names, name
    assert shared_out == {points: names_in(points) for points in shared_out}
