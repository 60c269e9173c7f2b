"""What the prince can use: the gate, the windlass, and the use button itself."""
