"""What a player may change about the picture. None of it reaches the rules."""

from typing import Final, NamedTuple


class DisplayOptions(NamedTuple):
    """The defaults are the picture as designed. ``lift`` brightens it, from 0 to 1."""

    lift: float = 0.0
    flicker: bool = True
    shake: bool = True
    outlines: bool = False


AS_DESIGNED: Final = DisplayOptions()
