"""The files that the game writes: saves, settings, scores, replays and crash logs.

Each has a ``format`` number, and is written whole or not at all. An older format is brought up to
date as it is read, by ``migrations.py``. Nothing is ever unpickled.
"""
