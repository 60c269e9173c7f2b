"""The canvas that draws with surface blits, and the caches that make it fast."""
