"""The rules. ``step(run, intent, rules)`` advances one tick and returns what happened.

Nothing here reads a clock, file, device or window. To give the same bits on every machine the
rules keep to ``+ - * /``, ``sqrt``, ``trig`` and ``dice``.
"""
