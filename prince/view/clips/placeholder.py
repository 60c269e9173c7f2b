"""What is played and drawn in place of a clip that is missing or cannot be decoded."""

from pathlib import Path

import pygame

from prince.content.sprites.clip import Clip, Frame
from prince.render.canvas import Picture
from prince.view.clips.required import stand_in_for


def stand_in_clip(name: str) -> Clip:
    """A one-frame clip with no sheet and no points."""
    frame = Frame(box=(0, 0, 1, 1), offset=(0, 0), size=(1, 1), pivot=(0, 0), duration_ms=500)
    return Clip(name, Path(), (frame,), mask=stand_in_for(name).mask)


def stand_in_picture(clip: Clip) -> Picture:
    """A plain shape, of the right size at this clip's scale."""
    plan = stand_in_for(clip.name)
    width = max(1, round(plan.width_m * clip.pixels_per_metre))
    height = max(1, round(plan.height_m * clip.pixels_per_metre))

    def pixels() -> pygame.Surface:
        surface = pygame.Surface((width, height), pygame.SRCALPHA)
        surface.fill((*plan.colour, 0))
        paint = (*plan.colour, round(255 * plan.alpha))
        if plan.shape == "wedge":
            pygame.draw.polygon(surface, paint, [(0, height / 2), (width, 0), (width, height)])
        else:
            surface.fill(paint)
        return surface

    return Picture((width, height), (width * plan.pivot[0], height * plan.pivot[1]), pixels)
