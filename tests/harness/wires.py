"""A caller's end of a line. On Unix that is always a descriptor; on Windows it is a pipe's descriptor, or a socket."""

import os
import select
import socket
import struct
import sys
import time


def read(wire):
    return wire.recv(65536) if isinstance(wire, socket.socket) else os.read(wire, 65536)


def write(wire, data):
    return wire.send(data) if isinstance(wire, socket.socket) else os.write(wire, data)


def close(wire):
    return wire.close() if isinstance(wire, socket.socket) else os.close(wire)


if sys.platform == "win32":
    import _winapi
    import msvcrt

    def of_socket(connection):
        return connection

    def is_readable(wire, seconds):
        if isinstance(wire, socket.socket):
            return bool(select.select([wire], [], [], seconds)[0])
        deadline = time.monotonic() + seconds
        try:
            while not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(wire))[0]:  # Windows cannot wait for a pipe
                if time.monotonic() >= deadline:
                    return False
                time.sleep(0.01)
        except BrokenPipeError:
            pass  # its end is there to be read
        return True

    def resize(wire, columns, rows):
        """There are no ptys, and nothing else has a size."""

else:
    import fcntl
    import termios

    def of_socket(connection):
        return connection.detach()

    def is_readable(wire, seconds):
        poller = select.poll()
        poller.register(wire, select.POLLIN)
        return bool(poller.poll(seconds * 1000))

    def resize(wire, columns, rows):
        if os.isatty(wire):
            fcntl.ioctl(wire, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def take_terminal():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
