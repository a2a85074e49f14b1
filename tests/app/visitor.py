"""A visitor without a browser: fetches a page and talks to its kernel as Voilà's script does."""

import json
import re
import uuid

import requests
import websocket
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from munchkin_nb.app.channel import PROTOCOL
from tests.app.running import PATIENCE

GOING_AWAY = 1001


class Visitor:
    def __init__(self, address):
        self.address = address
        self.session = requests.Session()
        self.session.trust_env = False
        self.socket = None

    def get(self, path, **options):
        return self.session.get(self.address + path, timeout=PATIENCE, **options)

    def open(self, name):
        """Fetches a page that has widgets."""
        reply = self.get(f"voila/render/{name}")
        assert reply.status_code == 200
        self.html = reply.text
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', self.html)[1]
        self.widgets = re.findall(r'data-widget="(\w+)"', self.html)
        return self

    def connect(self, kernel=None, **options):
        url = f"{self.address.replace('http', 'ws', 1)}api/kernels/{kernel or self.kernel}/channels"
        self.socket = websocket.create_connection(
            f"{url}?session_id={uuid.uuid4()}",
            subprotocols=[PROTOCOL],
            cookie="; ".join(f"{name}={value}" for name, value in self.session.cookies.items()),
            timeout=PATIENCE,
            http_no_proxy=["*"],
            **options,
        )
        return self

    def send(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "test", "username": "", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send_binary(serialize_msg_to_ws_v1(parts, channel))
        return header["msg_id"]

    def ask(self, kind, content):
        """The contents of all that the kernel says until it has dealt with this message."""
        sent, heard = self.send(kind, content), []
        while True:
            if not (message := self.socket.recv()):
                raise ConnectionError("The server closed the socket.")
            _, (_, parent, _, content, *_) = deserialize_msg_from_ws_v1(message)
            heard.append(json.loads(content))
            if json.loads(parent).get("msg_id") == sent and heard[-1].get("execution_state") == "idle":
                return heard

    def _state(self, data, widget):
        state = {}
        for content in self.ask("comm_msg", {"comm_id": self.widgets[widget], "data": data}):
            state |= content.get("data", {}).get("state", {})
        return state

    def state(self, widget=0):
        return self._state({"method": "request_state"}, widget)

    def act(self, action, widget=0, **args):
        """Taps a control. Gives the traits that changed."""
        return self._state({"method": "custom", "content": {"action": action, "args": args}}, widget)

    def is_cut_off(self):
        """Waits for the server to close the socket."""
        try:
            while self.socket.recv():
                pass
        except (websocket.WebSocketConnectionClosedException, ConnectionError):
            pass
        return True

    def say_goodbye(self, kernel=None):
        url = f"{self.address}voila/api/shutdown/{kernel or self.kernel}"
        return self.session.post(url, data={"_xsrf": self.session.cookies.get("_xsrf", "")}, timeout=PATIENCE)

    def leave(self):
        """Closes the tab."""
        if self.socket:
            self.socket.close(GOING_AWAY)
        else:
            self.say_goodbye()
        self.session.close()
