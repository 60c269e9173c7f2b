"""The inspector's colours: whose dyes the torch shows, and what the game draws them from."""

from functools import partial
from typing import Final

from prince.content.sprites.clip import Clip
from prince.render.text import CENTRE
from prince.view.actors.dyes import wash_of
from prince.view.clips.library import ClipLibrary
from prince.view.clips.required import DYES
from prince.workshop.studio.model import StudioModel
from prince.workshop.studio.preview import kind_of, mask_under
from prince.workshop.widgets import Widgets, style

SWATCH_PX: Final = 22


def next_wearer(model: StudioModel, way: int = 1) -> None:
    """Raise the torch, or if it is up, show the next person who can wear this clip."""
    showing = model.showing
    if showing.torch or mask_under(model.art, model.clip):
        keys = ["", *model.preview.wearers(model.clip)]
        at = keys.index(showing.wearer) if showing.wearer in keys else 0
        showing.wearer = keys[(at + way) % len(keys)]
    showing.torch = True


def draw_colours(widgets: Widgets, x: float, y: float, width: float, model: StudioModel) -> float:
    """Draw the wearer and the dyes of a Drained, and return the y below them."""
    art, clip = model.art, mask_under(model.art, model.clip) or model.clip
    if kind_of(clip) is None:
        return y
    dyes, (words, wrong) = art.dyes_for(clip), _source(art, clip)
    if clip is not model.clip:
        words = "Its figure gives its scale and timing."
    if clip.mask and (dyes is None or dyes.mask):
        person = model.preview.wearers(clip).get(model.showing.wearer)
        name = person.name if person else "A stranger"
        widgets.button((x, y, 48, 40), "←", partial(next_wearer, model, -1), key="last wearer")
        widgets.label((x + 52, y, width - 104, 40), f"{name} (D)", style.BRIGHT, align=CENTRE)
        widgets.button((x + width - 48, y, 48, 40), "→", partial(next_wearer, model), key="wearer")
        y += 46
        outfit = model.preview.outfit(clip, model.showing)
        swatches = dict(outfit) if dyes else {"the wash": wash_of(outfit)}
        wide = min(2 * SWATCH_PX, width / len(swatches))
        for at, (dye, colour) in enumerate(swatches.items()):
            box = x + at * wide, y, wide - 2, SWATCH_PX
            widgets.fill(box, colour)
            if widgets.focus.is_over(box):
                words, wrong = f"{dye}: #{bytes(map(round, colour)).hex()}", False
        y += SWATCH_PX + 2
    widgets.label((x, y, width, 30), words, style.WRONG if wrong else style.QUIET, style.SMALL)
    return y + 34


def _source(art: ClipLibrary, clip: Clip) -> tuple[str, bool]:
    """Where the clip's lit colours come from, and whether that is a fault of the artist's own."""
    if dyes := art.dyes_for(clip):
        return f"Lit, it shows its {'dye map' if dyes.mask else 'coloured art'}.", False
    if not clip.mask:
        return "Lit, it shows its own colours.", False
    if unused := art.clips.get(DYES + clip.name):
        return "A wash: its dye map does not fit.", unused.layer >= clip.layer
    return "A wash: it has no dye map.", False
