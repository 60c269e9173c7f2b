"""Things: what stands in a level and changes. ``table.py`` lists them; ``use.py`` is the button."""
