"""A message as the bytes on a worker's pipe."""

import pickle
import struct

HEARTBEAT = 0  # the number of the frames by which a worker shows that it is alive. Requests start at 1
HEARTBEAT_SECONDS = 0.5
_HEADER = struct.Struct(">QI")  # the request's number, and the length of the pickle that follows


def frame(number: int, message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return _HEADER.pack(number, len(data)) + data


def take_frames(received: bytearray) -> list[tuple[int, bytearray]]:
    """Removes the frames that have arrived whole, and gives each one's number and pickle."""
    frames = []
    while len(received) >= _HEADER.size:
        number, length = _HEADER.unpack_from(received)
        end = _HEADER.size + length
        if len(received) < end:
            break
        frames.append((number, received[_HEADER.size : end]))
        del received[:end]
    return frames
