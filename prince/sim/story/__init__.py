"""The story's rules: the deal, pages, houses, the gatekeeper and checkpoints."""
