"""The sysop's office. Only those who may enter ever load it."""
