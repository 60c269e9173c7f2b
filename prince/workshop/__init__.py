"""Tools for artists and designers: hot reload, tuning panel, overlay, rewind and clip studio."""
