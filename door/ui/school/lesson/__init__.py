"""First steps: Dot teaches a beginner by dealing stacked hands."""
