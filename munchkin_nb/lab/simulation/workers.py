"""Sharing numbered games among an executor's workers, and getting the results back in order."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from ...core.errors import MunchkinError
from ...core.words import quoted
from .parcel import Parcel

T = TypeVar("T")

MAX_WORKERS = 256

_WINDOWS_WORKERS = 61
"""The most that a process pool takes there. Using fewer than were asked for changes no result."""

_SPAN_SECONDS = 0.2
"""Long enough to hide the cost of a task, and short enough for progress, cancelling and interrupts."""


def _timed(job: Callable[[range], T], span: range) -> tuple[T, float]:
    began = time.perf_counter()
    return job(span), (time.perf_counter() - began) / len(span)


def _is_dask(executor: Any) -> bool:
    return hasattr(executor, "get_executor") and hasattr(executor, "nthreads")


def check_executor(executor: Any) -> None:
    if executor is None:
        return
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise MunchkinError(
            f"executor: {quoted(executor)} is not an executor. Give a ProcessPoolExecutor, say, or a Dask client."
        )
    if _is_dask(executor) and executor.status != "running":
        raise MunchkinError("executor: this Dask client is closed. Connect a new one.")


def in_order(
    job: Callable[[range], T], count: int, executor: Any = None, block: int = 0
) -> Generator[tuple[range, T], None, None]:
    """`job(span)` for spans that cover `range(count)`. Only a few are under way at once, so memory stays flat.

    Spans are `block` long, or else sized by the clock: what a job gives must not depend on where they are cut.
    """
    workers, submit = 1, None
    if executor is not None:
        submit = partial(executor.submit, pure=False) if _is_dask(executor) else executor.submit
        size = sum(executor.nthreads().values()) if _is_dask(executor) else getattr(executor, "_max_workers", 0)
        workers, job = size or os.cpu_count() or 1, Parcel(job)
        if _is_dask(executor) or isinstance(executor, ProcessPoolExecutor):
            job.__reduce__()  # Refuses here what can't be sent, where the executor would garble the message.
    pending: deque[tuple[range, Any]] = deque()
    start, length = 0, 1
    try:
        while start < count or pending:
            while start < count and len(pending) < (4 * workers if submit else 1):
                # Spans shrink toward the end, so that the workers finish together.
                span = range(start, min(count, start + (block or min(length, 1 + (count - start) // (2 * workers)))))
                pending.append((span, _submitted(submit, job, span) if submit else None))
                start = span.stop
            span, future = pending[0]
            result, seconds_each = _result(future) if submit else _timed(job, span)
            pending.popleft()
            length = max(1, min(8 * len(span), int(_SPAN_SECONDS / max(seconds_each, 1e-6))))
            yield span, result
    finally:
        for _, future in pending:
            if future is not None:
                future.cancel()


def _submitted(submit: Callable[..., Any], job: Callable[[range], T], span: range) -> Any:
    try:
        return submit(_timed, job, span)
    except Exception as error:  # Each kind of executor has its own way to say that it is closed.
        raise MunchkinError(f"executor: it takes no more work ({error}). Start a new one.") from None


def _result(future: Any) -> Any:
    try:
        return future.result()
    except Exception as error:
        if isinstance(error, BrokenExecutor | CancelledError) or type(error).__module__.startswith("distributed"):
            raise MunchkinError(
                f"executor: its workers were lost ({type(error).__name__}). Restart them, and run this again."
            ) from error
        raise


def _obey_parent() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def chosen_executor(workers: int = 1, scheduler: str | None = None) -> Iterator[Any]:
    """The executor that a command's `--workers` or `--scheduler` asks for."""
    if not 1 <= workers <= MAX_WORKERS:
        raise MunchkinError(f"--workers: {quoted(workers)} is not allowed. Use 1 to {MAX_WORKERS}.")
    if scheduler is not None:
        with _dask_client(scheduler) as client:
            yield client
    elif workers == 1:
        yield None
    else:
        size = min(workers, _WINDOWS_WORKERS) if sys.platform == "win32" else workers
        pool = ProcessPoolExecutor(size, initializer=_obey_parent)
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise MunchkinError('--scheduler: Dask is not installed. Install "munchkin-nb[dask]".') from None
    try:
        return Client(address, timeout=5, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise MunchkinError(
            f"--scheduler: no Dask scheduler answers at {quoted(address)}. Check its address and port."
        ) from None
