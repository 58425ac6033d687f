"""Drives jdtls as an editor would: markers.py PROJECT WORK. Run by .ci/full.d/jdtls."""

import json
import pathlib
import queue
import subprocess
import sys
import threading
import time

PATIENCE = 120
ERROR, WARNING = 1, 2
CREATED, CHANGED, DELETED = 1, 2, 3


class Server:
    """A language server on stdio, and the diagnostics that it has published."""

    def __init__(self, project: pathlib.Path, work: pathlib.Path) -> None:
        self.diagnostics: dict[str, list[dict]] = {}
        self.inbox: queue.Queue[dict] = queue.Queue()
        self.answered: set[int] = set()
        self.asked = 0
        self.ready = False
        self.process = subprocess.Popen(
            [
                "jdtls",
                "--jvm-arg=-XX:TieredStopAtLevel=1",
                "--jvm-arg=-Daether.enhancedLocalRepository.trackingFilename=_untracked",
                "-configuration",
                str(work / "configuration"),
                "-data",
                str(work / "data"),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        threading.Thread(target=self.listen, daemon=True).start()
        settings = {
            "configuration": {"maven": {"userSettings": str(work / "settings.xml")}},
            "import": {"gradle": {"enabled": False}, "maven": {"offline": {"enabled": True}}},
            "autobuild": {"enabled": True},
        }
        self.request(
            "initialize",
            {"rootUri": project.as_uri(), "capabilities": {}, "initializationOptions": {"settings": {"java": settings}}},
        )
        self.send({"method": "initialized", "params": {}})
        self.until("the project is imported", lambda: self.ready)

    def listen(self) -> None:
        stream = self.process.stdout
        while header := stream.readline():
            if header.lower().startswith(b"content-length:"):
                while stream.readline().strip():
                    pass
                self.inbox.put(json.loads(stream.read(int(header.split(b":")[1]))))

    def send(self, message: dict) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def request(self, method: str, params: object) -> None:
        self.asked += 1
        self.send({"id": self.asked, "method": method, "params": params})
        self.until(f"{method} is answered", lambda: self.asked in self.answered)

    def take(self, message: dict) -> None:
        method = message.get("method")
        if method is None:
            self.answered.add(message["id"])
        elif "id" in message:
            self.send({"id": message["id"], "result": None})
        elif method == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"].rsplit("/shop/", 1)[-1]] = message["params"]["diagnostics"]
        elif method == "language/status" and message["params"]["type"] == "ServiceReady":
            self.ready = True

    def until(self, what: str, holds) -> None:
        start = time.monotonic()
        while not holds():
            try:
                self.take(self.inbox.get(timeout=max(0.0, start + PATIENCE - time.monotonic())))
            except queue.Empty:
                self.process.terminate()
                sys.exit(f"FAILED: not seen that {what}. Diagnostics: {json.dumps(self.diagnostics, indent=1)}")
        print(f"{what} ({time.monotonic() - start:.1f} s)", flush=True)

    def markers(self) -> list[tuple[str, int, int, str]]:
        """File, line, severity and text of all that the plugin, or m2e about it, has to say."""
        return [
            (name.rsplit("/", 1)[-1], one["range"]["start"]["line"] + 1, one["severity"], one["message"])
            for name, found in self.diagnostics.items()
            for one in found
            if "fluxpoint" in one["message"]
        ]

    def shows(self, file: str, line: int, severity: int, text: str) -> None:
        self.until(
            f"{file}:{line} alone is marked with {text}",
            lambda: [(*marker[:3], text in marker[3]) for marker in self.markers()] == [(file, line, severity, True)],
        )

    def clears(self) -> None:
        self.until("no marker is left", lambda: not self.markers())

    def save(self, file: pathlib.Path, text: str | None) -> None:
        kind = DELETED if text is None else CHANGED if file.exists() else CREATED
        if text is None:
            file.unlink()
        else:
            file.write_text(text)
        self.send({"method": "workspace/didChangeWatchedFiles", "params": {"changes": [{"uri": file.as_uri(), "type": kind}]}})

    def stop(self) -> None:
        self.request("shutdown", None)
        self.send({"method": "exit"})
        self.process.wait(PATIENCE)


def main(project: pathlib.Path, work: pathlib.Path) -> None:
    test = project / "cart/src/test/java/shop/CartTest.java"
    sound = test.read_text()
    disabled = sound.replace("    @Test\n    void takes", "    @org.junit.jupiter.api.Disabled @Test\n    void takes")

    server = Server(project, work)
    server.save(test, disabled)
    server.shows(test.name, 15, ERROR, "test-disabled")
    server.save(test, sound)
    server.clears()
    server.save(test, sound.replace("270", "271"))
    server.shows(test.name, 18, WARNING, "assertEquals(271")
    server.save(test, "class {")
    server.shows("pom.xml", 1, WARNING, "could not check")
    server.save(test, None)
    server.until("a deleted test is marked on the POM", lambda: any("test-removed" in m[3] for m in server.markers()))
    server.save(test, disabled)
    server.shows(test.name, 15, ERROR, "test-disabled")
    server.stop()

    print("== After a restart")
    server = Server(project, work)
    server.shows(test.name, 15, ERROR, "test-disabled")
    server.save(test, sound)
    server.clears()
    server.stop()


main(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
