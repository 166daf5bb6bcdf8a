"""The worker's end. Its first message makes its handler, and it ends when its parent closes the pipe or dies."""

import gc
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial

from door.errors import Refusal
from door.worker.frames import HEADER, frame
from door.worker.messages import Answer, Handler

_one_writer = threading.Lock()


def main() -> None:
    # Ctrl-C and systemd signal the whole family, but the parent still needs us while it says its goodbyes.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    messages = _messages()
    handler: Handler = pickle.loads(next(messages)[1])()
    gc.freeze()  # a collection holds up every request behind it, and the modules will never be garbage
    gc.set_threshold(10_000)
    with closing(handler):
        for request, data in messages:
            reply = partial(_reply, request)
            try:
                handler.submit(pickle.loads(data), reply)
            except Exception as error:
                reply(Answer(error=error))


def _messages() -> Iterator[tuple[int, bytes]]:
    read = sys.stdin.buffer.read
    while len(header := read(HEADER.size)) == HEADER.size:
        number, length = HEADER.unpack(header)
        yield number, read(length)


def _reply(number: int, answer: Answer) -> None:
    try:
        data = frame(number, answer if answer.error is None else Answer(error=_portable(answer.error)))
    except Exception as error:  # a result that is not plain data fails its own request, and no other
        data = frame(number, Answer(error=_portable(error)))
    with _one_writer, suppress(OSError):
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def _portable(error: Exception) -> Exception:
    """Pickling drops a traceback, so a bug travels as the text of one."""
    return error if isinstance(error, Refusal) else RuntimeError("".join(traceback.format_exception(error)))


if __name__ == "__main__":
    main()
