"""Recording a run, and playing it back."""
