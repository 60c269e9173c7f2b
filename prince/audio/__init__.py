"""Sound effects, music and captions.

``director`` chooses what is heard, ``mixer`` assigns channels and gains, and ``sdl_output`` hands
those to SDL. ``bank`` holds the files that ``preload`` lists. ``Sound``, in ``player``, joins them.
"""

from prince.audio.director import Caption
from prince.audio.player import Sound

__all__ = ["Caption", "Sound"]
