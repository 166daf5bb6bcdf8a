"""TLS for a client that reads in one thread while it writes in another, as the WebSocket client does.

OpenSSL forbids two threads to use a connection at once, and Python does not stop them. With TLS 1.3 they collide
at the very start: the server's session tickets are being read while the request is written. The request is then
lost, or the process crashes.
"""

import select
import ssl
import threading


class _LockedSocket(ssl.SSLSocket):
    def do_handshake(self, block=False):
        self._lock = threading.RLock()
        super().do_handshake(block)

    def recv(self, size=1024, flags=0):
        """It waits outside the lock, so that the other thread can write meanwhile."""
        while True:
            with self._lock:
                timeout = self.gettimeout()
                self.setblocking(False)
                try:
                    return super().recv(size, flags)
                except ssl.SSLWantReadError:
                    pass
                finally:
                    self.settimeout(timeout)
            select.select([self], [], [], 0.05)  # not for long, since closing the socket would not end the wait

    def sendall(self, data, flags=0):
        with self._lock:
            super().sendall(data, flags)

    def close(self):
        with self._lock:
            super().close()


def trusting(certificate):
    context = ssl.create_default_context(cafile=certificate)
    context.sslsocket_class = _LockedSocket
    return context
