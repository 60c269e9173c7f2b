"""The Drained's sheets: each villager's costume, matched with a way of moving."""

from functools import partial

from tools.baker.figures import villagers
from tools.baker.figures.clip import sheet_of
from tools.baker.figures.drained_clips import Manner, clips_of
from tools.baker.figures.pose import Arm
from tools.baker.recipe import Recipe

_VILLAGERS = {
    "drained": (villagers.LONG_HAIRED, Manner(1.1, 0.7, 0.3, 43, Arm(66, 22), Arm(84, 14), 12)),
    "drained_hat": (villagers.HAT, Manner(1.3, 0.8, 1.0, 40, Arm(24, 14), Arm(80, 14), 17)),
    "drained_scarf": (villagers.SCARF, Manner(0.9, 0.6, 0.4, 31, Arm(40, 64), Arm(66, 48), 12)),
    "drained_hood": (villagers.HOOD, Manner(1.2, 0.8, 0.7, 42, Arm(36, 40), Arm(44, 36), 34)),
}

SHEETS = {
    f"{name}_{group}": (costume.figure(), clips)
    for name, (costume, manner) in _VILLAGERS.items()
    for group, clips in clips_of(manner, costume.body.size).items()
}
RECIPES = [Recipe(f"figures/{name}", partial(sheet_of, *cast)) for name, cast in SHEETS.items()]
