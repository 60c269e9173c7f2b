"""A small kit of widgets, drawn on a ``Canvas`` so that they work on surfaces and on textures.

There is no tree of objects to keep in step with the data. A tool draws its widgets afresh each
frame from whatever they show, handing each a function to call, and events go to the widgets as
they were last drawn::

    widgets.begin(canvas)
    widgets.panel((1280, 0, 640, 1080))
    widgets.button((1300, 20, 120, 40), "Save", self.save)
    ...
    if widgets.hear(event, window.to_frame):
        continue  # it was theirs

``painter`` is how they look, ``touch`` is who gets an event, and ``entry`` is a line being typed.
"""

from prince.workshop.widgets.kit import Widgets

__all__ = ["Widgets"]
