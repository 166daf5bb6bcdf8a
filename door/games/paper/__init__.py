"""What the morning paper has to report, and who has read it."""
