"""How `fighter`, `timid` and `reckless` play standing waves. Start at ``watchman.py``."""
