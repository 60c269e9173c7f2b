"""The canvas that draws with SDL textures."""
