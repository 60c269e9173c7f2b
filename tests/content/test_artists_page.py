import re
from fnmatch import fnmatch
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/artists.md"


def test_the_first_row_that_matches_each_clip_gives_its_points(content):
    table = PAGE.read_text(encoding="utf-8").partition("## Every clip")[2]
    cells = (line.split("|")[1:3] for line in table.splitlines() if line.startswith("| `"))
    rows = [[re.findall("`(.+?)`", cell) for cell in row] for row in cells]
    for name, clip in content.clips.items():
        found = (set(points) for names, points in rows if any(fnmatch(name, one) for one in names))
        assert next(found, None) == clip.point_names, name
