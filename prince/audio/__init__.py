"""What a run sounds like.

``director`` chooses what is heard, ``desk`` gives it channels and gains, and ``speakers`` hands
those to SDL. ``bank`` holds the files that ``repertoire`` says are needed. ``Sound`` joins them.
"""

from prince.audio.director import Caption
from prince.audio.player import Sound

__all__ = ["Caption", "Sound"]
