"""Tables for five callers on any nodes. No process runs them: whoever comes next does what is overdue."""
