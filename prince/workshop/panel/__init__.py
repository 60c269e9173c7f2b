"""The tuning panel, generated from the declarations in ``prince/tuning.py``.

``panel`` draws it, ``dial`` turns a slider's place into a number, ``promises`` keeps the levels'
guarantees checked, and ``save`` writes the tuning file.
"""

from prince.workshop.panel.panel import TuningPanel
from prince.workshop.panel.save import SavePlace, save_place

__all__ = ["SavePlace", "TuningPanel", "save_place"]
