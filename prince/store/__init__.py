"""The files that the game writes: saves, settings, scores, replays and crash logs.

Each has a ``format`` number and is written whole or not at all. Stored fields are only ever added,
with defaults; any other change raises the number and needs a migration. Nothing is ever unpickled.
"""
