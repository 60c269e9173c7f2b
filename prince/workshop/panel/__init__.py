"""The tuning panel, generated from the declarations in ``prince/tuning.py``.

``panel`` draws it, ``model`` holds its state, ``slider_scale`` maps sliders to values,
``level_checks`` rechecks the levels' guarantees, and ``save`` writes the tuning file.
"""

from prince.workshop.panel.panel import TuningPanel
from prince.workshop.panel.save import SavePlace, save_place

__all__ = ["SavePlace", "TuningPanel", "save_place"]
