"""A 48 px run cycle, drawn here and saved as Aseprite saves one."""

import math

import pygame

from tests.content.files import tag, write

CELL, FRAMES, TOP, GROUND = 48, 8, 5, 45
TUNIC, SKIN, GOLD = (196, 48, 52), (240, 196, 150), (244, 200, 70)


def drawn(step):
    """He is 40 px tall and off the middle of his cell, with empty rows under his feet."""
    cell, turn = pygame.Surface((CELL, CELL), pygame.SRCALPHA), step / FRAMES * math.tau
    pygame.draw.polygon(cell, (120, 28, 44), [(19, 15), (9, 25 + step % 2), (12, 29), (19, 26)])
    for side, hose in ((math.pi, (34, 34, 58)), (0, (58, 62, 96))):
        swing, lift = math.cos(turn + side), max(0, -math.sin(turn + side))
        knee = round(21 + 5 * swing + 3 * lift), round(36 - 2 * lift)
        foot = round(19 + 10 * swing), round(GROUND - 2 - 6 * lift)
        pygame.draw.line(cell, hose, (20, 28), knee, 4)
        pygame.draw.line(cell, hose, knee, foot, 3)
        cell.fill((24, 20, 24), (foot[0] - 1, foot[1], 5, 2))
    cell.fill(TUNIC, (17, 15, 8, 14))
    cell.fill(GOLD, (17, 25, 8, 1))
    cell.fill(SKIN, (19, 8, 7, 7))
    cell.fill((70, 40, 30), (18, 8, 3, 6))
    cell.fill((24, 20, 24), (24, 10, 1, 2))
    cell.fill(GOLD, (18, TOP + 2, 8, 2))
    for spike in (18, 21, 25):
        cell.fill(GOLD, (spike, TOP, 1, 2))
    hand = round(21 - 6 * math.cos(turn)), 24
    pygame.draw.line(cell, (150, 34, 44), (21, 17), hand, 3)
    cell.fill(SKIN, (*hand, 2, 2))
    return cell


def save_run(folder, *, trimmed=False, rotated=False, name="run"):
    """The export's path. Its picture is beside it."""
    sheet, frames = pygame.Surface((CELL * FRAMES, CELL), pygame.SRCALPHA), []
    for step in range(FRAMES):
        cell = drawn(step)
        used = cell.get_bounding_rect() if trimmed else cell.get_rect()
        piece = cell.subsurface(used)
        sheet.blit(pygame.transform.rotate(piece, -90) if rotated else piece, (CELL * step, 0))
        frames.append(
            {
                "filename": f"{name} {step}.aseprite",
                "frame": {"x": CELL * step, "y": 0, "w": used.w, "h": used.h},
                "rotated": rotated,
                "spriteSourceSize": {"x": used.x, "y": used.y, "w": used.w, "h": used.h},
                "sourceSize": {"w": CELL, "h": CELL},
                "duration": 100,
            }
        )
    meta = {"image": f"{name}.png", "frameTags": [tag("Run", 0, 7), tag("idle", 0, 0)]}
    export = write(folder / f"{name}.json", {"frames": frames, "meta": meta})
    pygame.image.save(sheet, folder / f"{name}.png")
    return export
