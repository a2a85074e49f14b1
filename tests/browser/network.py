"""A relay on loopback between the browser and a test's server, which can fail as a network does."""

import socket
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Network:
    def __init__(self, listener, port):
        self.address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self._listener, self._port = listener, port
        self._up, self._sockets, self._muted = True, [], set()
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                try:
                    if not self._up:
                        raise ConnectionError
                    server = socket.create_connection(("127.0.0.1", self._port))
                except ConnectionError:
                    browser.close()
                    continue
                self._sockets += [browser, server]
                for ends in ((browser, server), (server, browser)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if target not in self._muted:
                    target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def lose_answers(self):
        """The open connections still reach the server, but nothing comes back on them."""
        self._muted |= set(self._sockets[::2])

    def go_silent(self):
        """The open connections carry nothing, and nobody is told."""
        self._muted |= set(self._sockets)

    def drop(self):
        self._up = False
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def restore(self):
        self._up = True


@contextmanager
def relay(address):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        network = Network(listener, urlsplit(address).port)
        try:
            yield network
        finally:
            network.drop()
