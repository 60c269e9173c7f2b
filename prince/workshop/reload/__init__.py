"""Hot reload: content is read again when its files change, and a broken file is never applied.

``watcher`` says which files changed, ``reloader`` reads those again, ``clips`` does so for art,
and ``live`` puts the result into a running game. Anything else that shows content needs only::

    reloader = Reloader(content, assets)
    ...
    if reload := reloader.poll():  # each frame
        art.reload_clips(reloader.content.clips, reload.clips)
    draw_problems(widgets, box, reloader.problems)
    ...
    reloader.close()
"""

from prince.workshop.reload.banner import draw_problems
from prince.workshop.reload.reloader import Reload, Reloader

__all__ = ["Reload", "Reloader", "draw_problems"]
