"""A message as the bytes on a worker's pipe."""

import pickle
import struct

HEADER = struct.Struct(">QI")  # the request's number, and the length of the pickle that follows


def frame(number: int, message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return HEADER.pack(number, len(data)) + data
