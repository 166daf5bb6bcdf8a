"""The worker's end. Its first message makes its handler, and it ends when its parent closes the pipe or dies."""

import gc
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from door.errors import Refusal
from door.worker.frames import HEARTBEAT, HEARTBEAT_SECONDS, frame, take_frames
from door.worker.messages import Answer, Handler, Job

_READ_BYTES = 65536
_one_writer = threading.Lock()


def main() -> None:
    # Ctrl-C and systemd signal the whole family, but the parent still needs us while it says its goodbyes.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    with _heartbeat():
        arrivals = _arrivals()
        (_, make_handler), *first_requests = next(arrivals)
        handler: Handler = pickle.loads(make_handler)()
        gc.freeze()  # a collection holds up every request behind it, and the modules will never be garbage
        gc.set_threshold(10_000)
        with closing(handler):
            handler.submit(_jobs(first_requests))
            for requests in arrivals:
                handler.submit(_jobs(requests))


@contextmanager
def _heartbeat() -> Iterator[None]:
    """From a thread, so that it goes on while the handler works or waits for the disk."""
    is_over = threading.Event()

    def beat() -> None:
        _send(frame(HEARTBEAT, None))
        while not is_over.wait(HEARTBEAT_SECONDS):
            _send(frame(HEARTBEAT, None))

    thread = threading.Thread(target=beat, name="heartbeat")
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def _arrivals() -> Iterator[list[tuple[int, bytearray]]]:
    """Each time, all the frames that have come since the last."""
    received = bytearray()
    while data := sys.stdin.buffer.read1(_READ_BYTES):  # type: ignore[union-attr]
        received += data
        if frames := take_frames(received):
            yield frames


def _jobs(frames: list[tuple[int, bytearray]]) -> list[Job]:
    jobs = []
    for number, data in frames:
        try:
            jobs.append(Job(pickle.loads(data), partial(_reply, number)))
        except Exception as error:
            _reply(number, Answer(error=error))
    return jobs


def _reply(number: int, answer: Answer) -> None:
    try:
        if answer.error is not None:
            answer = Answer(error=_portable(answer.error))
        data = frame(number, answer)
    except Exception as error:  # a result that is not plain data fails its own request, and no other
        data = frame(number, Answer(error=_portable(error)))
    _send(data)


def _send(data: bytes) -> None:
    with _one_writer, suppress(OSError):
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def _portable(error: Exception) -> Exception:
    """Pickling drops a traceback, so a bug travels as the text of one."""
    if isinstance(error, Refusal):
        return error
    return RuntimeError("".join(traceback.format_exception(error)))


if __name__ == "__main__":
    main()
