"""Built places: a dark level with rooms is drawn from its map, and not from fixed pictures.

``place`` is the way in. ``plan`` reads the geometry, ``painter`` paints it a tile at a time with
the pictures of ``kit``, and ``gloom`` works out the light that falls on it.
"""
