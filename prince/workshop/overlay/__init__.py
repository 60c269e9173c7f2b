"""The debug overlay (F2): the rules' geometry, frame times, and pause, step and slow motion."""
