"""Immediate-mode GUI widgets, drawn on a ``Canvas`` so that they work on the CPU and the GPU.

There is no tree of objects to keep in step with the data. A tool draws its widgets afresh each
frame from whatever they show, handing each a function to call, and events go to the widgets as
they were last drawn::

    widgets.begin(canvas)
    widgets.panel((1280, 0, 640, 1080))
    widgets.button((1300, 20, 120, 40), "Save", self.save)
    ...
    if widgets.focus.hear(event, window.to_frame):
        continue  # a widget consumed the event

``kit`` draws them, ``focus`` routes events, ``entry`` edits text, and ``style`` has the colours.
"""

from prince.workshop.widgets.kit import Widgets

__all__ = ["Widgets"]
