"""The kernels: one for each open page, a few spares, and none left behind."""

import asyncio
import ctypes
import gc
import logging
import os
import sys
import time
from collections.abc import Coroutine, Mapping
from dataclasses import dataclass, field
from typing import Any

from tornado.websocket import WebSocketHandler

from .options import Options

START_SECONDS = 120
_SWEEP_SECONDS = 1
_SPARE_DELAY = 1
"""Seconds before a spare is replaced, so that its visitor's page loads first."""
_FULL_WAIT = 1
"""A reload asks for its new page just before it gives up the old one."""
_CROWDED_ABSENCE = 30
"""At a full table, a kernel with no page connected for this long goes to someone else."""

log = logging.getLogger(__name__)


class TableFull(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Kernel:
    id: str
    manager: Any
    client: Any


@dataclass(eq=False, slots=True)
class Seat:
    """One open page."""

    visitor: str
    starting: asyncio.Task[Kernel]
    kernel: Kernel | None = None
    socket: WebSocketHandler | None = None
    rendering: bool = True
    seen: float = field(default_factory=time.monotonic)

    def touch(self) -> None:
        self.seen = time.monotonic()

    @property
    def quiet(self) -> float:
        return 0 if self.rendering else time.monotonic() - self.seen


class Seats:
    def __init__(self, kernels: Any, options: Options, environment: Mapping[str, str]) -> None:
        """`kernels` is Voilà's kernel manager."""
        self._kernels, self._options, self._environment = kernels, options, environment
        self._taken: set[Seat] = set()
        self._spares: list[asyncio.Task[Kernel]] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        self._last_arrival = 0.0
        self._open = True

    async def open(self) -> None:
        """Returns once a kernel is known to start."""
        self._spares.append(self._spawn(self._start()))
        await self._spares[0]
        self._sweeper = asyncio.create_task(self._sweep())

    async def close(self) -> None:
        self._open = False
        self._sweeper.cancel()
        for seat in list(self._taken):
            self.release(seat)
        while self._spares:
            self._spawn(self._end(self._spares.pop()))
        while self._tasks:
            await asyncio.wait(self._tasks)

    def health(self) -> dict[str, int]:
        return {
            "seats": self._options.seats,
            "taken": len(self._taken),
            "spares": sum(spare.done() for spare in self._spares),
            "kernels": len(self._kernels),
        }

    async def take(self, visitor: str) -> Seat:
        """A seat, whose kernel may still be starting. The caller releases it if the page is not delivered."""
        if len(self._taken) >= self._options.seats:
            await asyncio.sleep(_FULL_WAIT)
            for seat in [seat for seat in self._taken if not seat.socket and seat.quiet > _CROWDED_ABSENCE][:1]:
                self.release(seat)
        if len(self._taken) >= self._options.seats or not self._open:
            raise TableFull
        seat = Seat(visitor, self._spares.pop(0) if self._spares else self._spawn(self._start()))
        self._taken.add(seat)
        self._last_arrival = time.monotonic()
        return seat

    async def kernel(self, seat: Seat) -> Kernel:
        seat.kernel = await asyncio.shield(seat.starting)
        return seat.kernel

    def find(self, kernel_id: str, visitor: str | None) -> Seat | None:
        """A visitor reaches no kernel but their own."""
        mine = (seat for seat in self._taken if seat.visitor == visitor)
        return next((seat for seat in mine if seat.kernel and seat.kernel.id == kernel_id), None)

    def release(self, seat: Seat) -> None:
        if seat in self._taken:
            self._taken.remove(seat)
            if seat.socket:
                seat.socket.close()
            self._spawn(self._end(seat.starting))

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _start(self) -> Kernel:
        id = await self._kernels.start_kernel(env={**os.environ, **self._environment})
        manager = self._kernels.get_kernel(id)
        client = manager.client()
        try:
            client.start_channels(stdin=False, hb=False, control=False)
            await client.wait_for_ready(timeout=START_SECONDS)
        except Exception:
            client.stop_channels()
            await self._kernels.shutdown_kernel(id, now=True)
            raise
        return Kernel(id, manager, client)

    async def _end(self, starting: asyncio.Task[Kernel]) -> None:
        try:
            kernel = await starting
            kernel.client.stop_channels()
            await self._kernels.shutdown_kernel(kernel.id, now=True)
        except Exception:
            if self._open:  # One that dies while the server stops was about to be ended anyway.
                log.exception("A kernel failed")

    async def _sweep(self) -> None:
        options, tidied = self._options, 0.0
        while True:
            for seat in list(self._taken):
                if seat.quiet > (options.idle if seat.socket else options.absent) or await _dead(seat.starting):
                    self.release(seat)
            wanted = min(options.spares, options.seats - len(self._taken))
            for spare in list(self._spares):
                if await _dead(spare) or len(self._spares) > wanted:
                    self._spares.remove(spare)
                    self._spawn(self._end(spare))
            while len(self._spares) < wanted and time.monotonic() - self._last_arrival > _SPARE_DELAY:
                self._spares.append(self._spawn(self._start()))
            if tidied < self._last_arrival and not (self._taken or self._tasks):
                tidied = time.monotonic()
                _give_memory_back()
            await asyncio.sleep(_SWEEP_SECONDS)


def _give_memory_back() -> None:
    """With nobody at the table there is time to collect, and to have glibc return what a crowd left it holding."""
    gc.collect()
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        library.malloc_trim(0)


async def _dead(starting: asyncio.Task[Kernel]) -> bool:
    return starting.done() and (starting.exception() is not None or not await starting.result().manager.is_alive())
