"""The process that runs one visitor's notebook."""

import logging
import multiprocessing
import os
import sys
import threading
from collections.abc import Mapping
from importlib import import_module
from typing import Any

PRELOAD = "munchkin_nb.app.preload"
LOG_FORMAT = "%(asctime)s %(message)s"


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    if server:
        server.join()
        os._exit(1)


def run_kernel(connection_file: str, environment: Mapping[str, str]) -> None:
    if sys.platform != "win32":
        os.setsid()  # Ctrl-C is for the server, and ending this group ends whatever a notebook started.
    os.environ.update(environment)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    import_module(PRELOAD)  # Already done, unless this system can't fork.

    import ipywidgets
    from ipykernel.kernelapp import IPKernelApp

    from .visitors import welcome_visitor

    welcome_visitor()

    # What a widget logs is for the host's terminal, not the visitor's page. The kernel's greeting is for neither.
    logging.basicConfig(stream=sys.stderr, level=logging.ERROR, format=LOG_FORMAT)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    app: Any = IPKernelApp.instance(capture_fd_output=False)
    app.initialize(["-f", connection_file, "--HistoryManager.enabled=False", "--log-level=ERROR"])
    ipywidgets.register_comm_target()  # It was imported before there was a kernel to register with.
    app.start()
