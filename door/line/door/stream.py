"""A line over a blocking read and a blocking write, with threads wherever the loop would have to wait.

Threads work alike for ptys, pipes, files and sockets on every platform, and they need no change
to the blocking mode of a descriptor that the BBS also holds. Where a platform has a write that never
waits, that is tried first.
"""

import asyncio
import os
import queue
import select
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from door.line.door.iac import TelnetStripper

_HANG_UP_SIGNALS = ("SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT", "SIGBREAK")
_MAX_QUEUED_WRITES = 4096  # then the host has stopped reading


class StreamLine:
    def __init__(
        self,
        read: Callable[[], bytes],
        write: Callable[[bytes], int],
        descriptors: tuple[int, int],
        terminal_type: str = "",
        write_at_once: Callable[[bytes], int] | None = None,
    ) -> None:
        """`write_at_once` takes what it can without waiting, or raises OSError."""
        self._write_at_once = write_at_once
        self._queued = self._written = 0  # pieces of output; the loop counts the one, and the writer the other
        self._read, self._write, self._descriptors, self._terminal_type = read, write, descriptors, terminal_type
        self._loop = asyncio.get_running_loop()
        self.lost: asyncio.Future[None] = self._loop.create_future()
        self._on_size: Callable[[int, int], None] = lambda columns, rows: None
        self._is_listening = False
        self._output: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write_all, name="writer", daemon=True)
        for name in _HANG_UP_SIGNALS:
            if (number := getattr(signal, name, None)) is None:
                continue
            if sys.platform == "win32":
                signal.signal(number, lambda *_: self._from_thread(self._hang_up))
            else:
                self._loop.add_signal_handler(number, self._hang_up)
                signal.pthread_sigmask(signal.SIG_UNBLOCK, [number])  # a host's thread may have passed on its mask

    def listen(
        self, on_bytes: Callable[[bytes], None], on_hang_up: Callable[[str], None], say_last: Callable[[str], None]
    ) -> None:
        self._is_listening = True
        self.lost.add_done_callback(lambda _: on_hang_up(""))
        stripper = TelnetStripper(lambda columns, rows: self._on_size(columns, rows))

        def deliver(data: bytes) -> None:
            on_bytes(stripper.feed(data))

        try:  # where the loop can watch the descriptor, a key need not cross from one thread to another
            self._loop.add_reader(self._descriptors[0], self._read_ready, deliver)
        except (OSError, NotImplementedError):  # a file, the null device, or Windows
            threading.Thread(target=self._read_all, args=(deliver,), name="reader", daemon=True).start()

    def send(self, data: bytes) -> None:
        if data and self._write_at_once and self._queued == self._written:
            try:
                data = data[self._write_at_once(data) :]
            except BlockingIOError:
                pass
            except OSError:  # this descriptor has no such write, or it is broken, which the writer will find
                self._write_at_once = None
        if not data:
            return
        if self._queued - self._written > _MAX_QUEUED_WRITES:
            self._hang_up()
            return
        if not self._queued:
            self._writer.start()
        self._queued += 1
        self._output.put(data)

    def watch_window(self, on_size: Callable[[int, int], None]) -> None:
        self._on_size = on_size
        self._measure_window()
        if sys.platform != "win32":
            self._loop.add_signal_handler(signal.SIGWINCH, self._measure_window)

    def terminal_type(self) -> str:
        return self._terminal_type

    def in_line_mode(self) -> bool | None:
        return None

    async def linger(self, seconds: float) -> None:
        """Keep the line so long, unless it is lost first. Keys do not end the wait."""
        if not self._is_listening:  # only reading shows that the caller has gone
            self.listen(lambda keys: None, lambda words: None, lambda words: None)
        await asyncio.wait([self.lost], timeout=seconds)

    def flush(self) -> None:
        """Finish writing, unless the other end has stopped reading."""
        self._stop_reading()
        self._write_at_once = None
        self._output.put(None)
        if self._queued:
            self._writer.join(0.1 if self.lost.done() else 5)

    def _measure_window(self) -> None:
        with suppress(OSError, ValueError):  # a pipe or a socket has no size
            self._on_size(*os.get_terminal_size(self._descriptors[1]))

    def _hang_up(self) -> None:
        if not self.lost.done():
            self.lost.set_result(None)

    def _from_thread(self, callback: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback, *arguments)

    def _read_ready(self, on_bytes: Callable[[bytes], None]) -> None:
        try:
            data = self._read()
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            on_bytes(data)
        else:
            self._stop_reading()
            self._hang_up()

    def _stop_reading(self) -> None:
        with suppress(NotImplementedError):
            self._loop.remove_reader(self._descriptors[0])

    def _read_all(self, on_bytes: Callable[[bytes], None]) -> None:
        handled = threading.Semaphore(8)  # reading stops while the loop is behind, so a flood cannot fill our memory

        def deliver(data: bytes) -> None:
            handled.release()
            on_bytes(data)

        with suppress(OSError):
            while handled.acquire() and (data := self._read_some()):
                self._from_thread(deliver, data)
        self._from_thread(self._hang_up)

    def _read_some(self) -> bytes:
        while True:
            try:
                return self._read()
            except BlockingIOError:
                select.select([self._descriptors[0]], [], [])

    def _write_all(self) -> None:
        try:
            while data := self._output.get():
                while data:
                    try:
                        data = data[self._write(data) :]
                    except BlockingIOError:
                        select.select([], [self._descriptors[1]], [])
                self._written += 1
        except OSError:
            self._from_thread(self._hang_up)
