"""Full pictures for the moments that deserve one."""
