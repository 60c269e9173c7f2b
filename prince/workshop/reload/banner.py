"""The banner that lists file errors across the top of the picture until they are fixed."""

from collections.abc import Sequence
from typing import Final

from prince.content.problems import Problem
from prince.render.canvas import Box, Colour
from prince.workshop.widgets import Widgets, style

MOST_SHOWN: Final = 3
MOST_LINES: Final = 3
MARGIN_PX: Final = 20
HEADING_PX: Final = 40


def draw_problems(widgets: Widgets, box: Box, problems: Sequence[Problem]) -> float:
    """Draw the first few at the top of a box, and return the y below them."""
    if not problems:
        return box[1]
    heading = "Going on with the last good version"
    if len(problems) > MOST_SHOWN:
        heading += f"  ·  {len(problems)} problems, which `prince check` lists"
    lines = [problem.name_first for problem in problems[:MOST_SHOWN]]
    return draw_banner(widgets, box, heading, lines, style.WRONG, style.WRONG_GROUND)


def draw_banner(
    widgets: Widgets, box: Box, heading: str, lines: Sequence[str], colour: Colour, ground: Colour
) -> float:
    """Draw a heading and lines of text, and return the y below them."""
    x, top, width = box[0] + MARGIN_PX, box[1], box[2] - 2 * MARGIN_PX
    wrapped = (widgets.lettering.wrap(line, style.BODY, width) for line in lines)
    heights = [min(len(rows), MOST_LINES) * style.BODY.line_px + 6 for rows in wrapped]
    height = HEADING_PX + sum(heights) + 8
    widgets.fill((box[0], top, box[2], height), ground, 0.94)
    widgets.label((x, top + 4, width, HEADING_PX), heading, colour, style.STRONG)
    y = top + HEADING_PX
    for line, line_px in zip(lines, heights, strict=True):
        widgets.paragraph((x, y, width, line_px), line, style.BRIGHT)
        y += line_px
    return top + height
