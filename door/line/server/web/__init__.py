"""The web port: a few fixed files, the page of scores, and a WebSocket for each call.

`websockets` parses HTTP and frames the messages, with no I/O of its own, so the limits here see every byte first.
Each HTTP connection serves one request.
"""
