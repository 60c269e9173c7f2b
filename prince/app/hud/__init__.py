"""What is drawn over play: prompts, hints, captions, notices and the arena's gauges."""
