"""The sound baker: every file in sounds/ is synthesised here, from noise and resonances."""
