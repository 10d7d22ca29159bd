"""Drives headless Chromium through the DevTools protocol, over a pipe."""

import base64
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "ArrowDown": 40}


class Browser:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        # Chromium reads descriptor 3 and writes 4. Its sandbox does not start as root, which CI often is.
        self.process = subprocess.Popen(
            [
                "sh",
                "-c",
                'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1',
                "sh",
                "--headless",
            ]
            + [
                "--remote-debugging-pipe",
                "--disable-gpu",
                "--disable-background-networking",
            ]
            + ["--disable-component-update", f"--user-data-dir={self.profile.name}"]
            + (["--no-sandbox"] if os.geteuid() == 0 else []),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.count, self.unread, self.session = 0, b"", None
        self.complaints = []
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call(
            "Target.attachToTarget", targetId=target, flatten=True
        )["sessionId"]
        for domain in ["Runtime", "Log"]:
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self):
        self.process.stdin.close()
        self.process.wait(timeout=30)
        self.process.stdout.close()
        self.profile.cleanup()

    def call(self, method, **params):
        """Sends a command and waits for its answer. Errors that the page reports meanwhile are kept."""
        self.count += 1
        command = {"id": self.count, "method": method, "params": params}
        if self.session:
            command["sessionId"] = self.session
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        self.process.stdin.flush()
        while True:
            while b"\0" not in self.unread:
                more = self.process.stdout.read1()
                assert more, "Chromium has stopped. Is it installed?"
                self.unread += more
            text, self.unread = self.unread.split(b"\0", 1)
            message = json.loads(text)
            if message.get("method") in ["Runtime.exceptionThrown", "Log.entryAdded"]:
                self.complaints.append(message["params"])
            if message.get("id") == self.count:
                assert "error" not in message, message
                return message["result"]

    def value(self, script):
        answer = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait(self, condition):
        deadline = time.monotonic() + 30
        while not self.value(f"Boolean({condition})"):
            assert time.monotonic() < deadline, f"Never true: {condition}"
            time.sleep(0.02)

    def settle(self):
        """Lets the page draw whatever has come near the window."""
        for _ in range(3):
            self.value(
                "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
            )

    def open(self, path, scheme="light", width=1280, height=900):
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        self.call(
            "Emulation.setEmulatedMedia",
            features=[{"name": "prefers-color-scheme", "value": scheme}],
        )
        self.value("window.isOldPage = true")
        self.call("Page.navigate", url=Path(path).resolve().as_uri())
        self.wait("!window.isOldPage && document.readyState === 'complete'")
        self.settle()

    def press(self, key):
        text = {"Enter": "\r"}.get(key, key if len(key) == 1 else "")
        code = KEY_CODES.get(key, 0)
        self.call(
            "Input.dispatchKeyEvent",
            type="keyDown",
            key=key,
            text=text,
            windowsVirtualKeyCode=code,
        )
        self.call(
            "Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code
        )
        self.settle()

    def screenshot(self, path):
        Path(path).write_bytes(
            base64.b64decode(self.call("Page.captureScreenshot")["data"])
        )
