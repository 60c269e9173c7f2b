"""The sheets of the prince's ledge moves, sprint, chain and brace.

There is one for each, so that a level loads only those that it can show.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from tools.baker.export import Frame
from tools.baker.figures import prince
from tools.baker.figures.clip import Clip, Figure, Moment
from tools.baker.figures.joins import Join, sheet_with_joins
from tools.baker.figures.moves import prince_chain, prince_ledges, prince_sprint
from tools.baker.recipe import Recipe

SHADES, COVERAGES = 17, 15


def _compact(draw: Callable[[Moment], Frame], moment: Moment) -> Frame:
    """Fewer shades than a standing pose needs. They pass unseen in motion, and shrink the PNG."""
    frame = draw(moment)
    image = np.zeros_like(frame.image)
    seen = frame.image[..., 3] > 0.5 / COVERAGES
    colour, alpha = frame.image[seen][:, :3], frame.image[seen][:, 3:]
    colour = np.round(colour / alpha * SHADES) / SHADES
    alpha = np.round(alpha * COVERAGES) / COVERAGES
    image[seen] = np.hstack([colour * alpha, alpha])
    return replace(frame, image=image)


def _figure(draw: Callable[[Moment], Frame]) -> Figure:
    return replace(prince.FIGURE, draw=partial(_compact, draw))


SHEETS: dict[str, tuple[Figure, Sequence[Join], Sequence[Clip]]] = {
    "prince_ledges": (_figure(prince_ledges.draw), [], prince_ledges.CLIPS),
    "prince_sprint": (_figure(prince.FIGURE.draw), prince_sprint.JOINS, prince_sprint.CLIPS),
    "prince_chain": (_figure(prince_chain.draw), [], prince_chain.CLIPS),
    "prince_brace": (_figure(prince.FIGURE.draw), [], [prince_sprint.BRACE]),
}
RECIPES = [
    Recipe(f"figures/{name}", partial(sheet_with_joins, *cast)) for name, cast in SHEETS.items()
]
