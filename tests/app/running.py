"""`munchkin-nb serve` as a process on loopback, for tests and benchmarks."""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import nbformat
import psutil

PATIENCE = 90
COMMAND = [sys.executable, "-m", "munchkin_nb"]


def wait_for(condition, what="the condition"):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.1)
    return value


def write_notebook(path, *sources, tags=None):
    """A source that starts with "# " is a markdown cell. `tags` are by a cell's place."""
    v4 = nbformat.v4
    cells = [(v4.new_markdown_cell if text.startswith("# ") else v4.new_code_cell)(text) for text in sources]
    for place, names in (tags or {}).items():
        cells[place].metadata.tags = names
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec}), path)


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    def __init__(self, process, log_file):
        self.process, self._log_file = process, log_file

    @property
    def log(self):
        return self._log_file.read_text("utf-8", "replace")

    def announced(self, pattern):
        """The first match for a pattern in what the server prints."""

        def found():
            assert self.process.poll() is None, self.log
            return re.search(pattern, self.log)

        return wait_for(found, "the server to start")[0]

    def page(self, name):
        return f"{self.address}voila/render/{name}"

    def health(self):
        with build_opener(ProxyHandler({})).open(f"{self.address}health", timeout=PATIENCE) as reply:
            return json.load(reply)

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kernels(self):
        """The kernel processes, which are the children of the one that forks them."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                found += filter(alive, child.children())
        return found


@contextmanager
def launched(command, **popen):
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "log").open("wb") as log:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **popen)
        try:
            yield Server(process, Path(log.name))
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()


@contextmanager
def running(*arguments, command=COMMAND, usual_store=False, **popen):
    with ExitStack() as stack:
        store = [] if usual_store else ["--store", Path(stack.enter_context(tempfile.TemporaryDirectory()), "games")]
        words = [*command, "serve", "--port=0", "--no-browser", *map(str, [*store, *arguments])]
        server = stack.enter_context(launched(words, **popen))
        server.address = server.announced(r"(?<=serving at )[^?\s]+(?=[?\s])")
        yield server
