"""A person at the page in real Firefox, driven over WebDriver BiDi."""

import json
import shutil
import subprocess
import time
from itertools import count

from websockets.sync.client import connect

_QUIET = {
    # Firefox never sends loopback through a proxy, and may not go round one, so nothing else is reached.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.push.connection.enabled": False,
}
_FIND_BUTTON = """[...document.querySelectorAll("button:not([aria-disabled=true])")]
  .find((button) => button.offsetParent && button.textContent === %s)"""


def firefox_path():
    return shutil.which("firefox-esr") or shutil.which("firefox")


class Firefox:
    """The board ends its process. `dead_end` is a port of the test's own that takes no connections."""

    def __init__(self, board, dead_end):
        profile = board.folder / "firefox"
        profile.mkdir()
        settings = _QUIET | {"network.proxy.http_port": dead_end, "network.proxy.ssl_port": dead_end}
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in settings.items()]
        (profile / "user.js").write_text("\n".join(lines))
        command = [firefox_path(), "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", 0]
        log = profile / "stderr"
        with log.open("w") as errors:
            board.spawn(command, {"HOME": str(profile)}, stdout=subprocess.DEVNULL, stderr=errors)
        _wait_for(lambda: "listening on ws" in log.read_text(), log.read_text)
        self._address = log.read_text().partition("listening on ")[2].split()[0]
        self._numbers = count()
        self.faults = []

    def __enter__(self):
        self._connection = connect(f"{self._address}/session", proxy=None, max_size=None)
        self._socket = self._connection.__enter__()
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        self.tab = self.ask("browsingContext.create", type="tab")["context"]
        return self

    def __exit__(self, *error):
        self._connection.__exit__(*error)

    def ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(60))).get("id") != number:
            if message["params"].get("level") == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, address, size):
        self.ask("browsingContext.setViewport", context=self.tab, viewport={"width": size[0], "height": size[1]})
        self.ask("browsingContext.navigate", context=self.tab, url=address, wait="complete")
        return self

    def evaluate(self, script):
        expression = f"JSON.stringify(({script}) ?? null)"
        answer = self.ask("script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def until(self, script):
        _wait_for(lambda: self.evaluate(f"Boolean({script})"), lambda: self.evaluate("document.body.innerText"))
        return self

    def see_button(self, label):
        return self.until(_FIND_BUTTON % json.dumps(label))

    def click(self, label):
        self.see_button(label).until("!document.body.matches('.tapping')")
        button = _FIND_BUTTON % json.dumps(label)
        self.evaluate(f"{button}.scrollIntoView({{block: 'nearest'}})")
        box = self.evaluate(f"{button}.getBoundingClientRect()")
        move = {"type": "pointerMove", "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        return self._act("pointer", [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}])

    def type(self, text):
        keys = text.replace("\n", "\ue006")  # WebDriver's Enter
        return self._act("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        self.ask("input.performActions", context=self.tab, actions=[{"type": device, "id": device, "actions": actions}])
        return self


def _wait_for(is_so, describe):
    deadline = time.monotonic() + 40
    while not is_so():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)
