"""Worker processes, for work that would hold up the event loop: the server's database, and the odds.

`process.py` is the parent's end and `__main__.py` the worker's. They talk over the worker's standard
input and output, in the frames of `messages.py`.
"""
