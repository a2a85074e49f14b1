"""Starts kernels by forking a process that has done the imports, so that a roomful can arrive at once."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from .kernel import PRELOAD, run_kernel

if sys.platform == "win32":
    _PROCESSES = multiprocessing.get_context("spawn")
else:
    _PROCESSES = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload([PRELOAD])

_ORPHANED = 255
"""The status that multiprocessing gives a child whose fork server has gone. It starts another for the next one."""


class _Forker(LocalProvisioner):
    child: BaseProcess | None = None
    _accounted_for = False

    @property
    def has_process(self) -> bool:
        return self.child is not None

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        child = _PROCESSES.Process(target=run_kernel, args=(cmd[cmd.index("-f") + 1], kwargs["env"]))
        child.start()
        self.child, self.pid = child, child.pid
        return self.connection_info

    async def poll(self) -> int | None:
        status = self.child.exitcode if self.child else 0
        if status and not self._accounted_for:
            self._accounted_for = True
            cause = "the fork server was killed" if status == _ORPHANED else f"it ended with status {status}"
            logging.getLogger(__name__).error("A kernel was lost: %s. Its page must be reloaded.", cause)
            await self.kill()  # An orphan is still running, and nobody else would end it.
        return status

    async def wait(self) -> int | None:
        while (status := await self.poll()) is None:
            await asyncio.sleep(0.05)
        if self.child:
            self.child.close()
            self.child = None
        return status

    async def send_signal(self, signum: int) -> None:
        """Jupyter interrupts a kernel before ending it. A visitor's has nothing to finish."""

    async def kill(self, restart: bool = False) -> None:
        self._accounted_for = True
        if self.child and self.child.pid:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self.child.pid, signal.SIGKILL)
            self.child.kill()

    async def terminate(self, restart: bool = False) -> None:
        await self.kill()


class ForkedKernel(ServerKernelManager):
    async def _async_pre_start_kernel(self, **kwargs: Any) -> tuple[list[str], dict[str, Any]]:
        self.provisioner = _Forker(kernel_id=kwargs["kernel_id"], kernel_spec=self.kernel_spec, parent=self)
        return await super()._async_pre_start_kernel(**kwargs)
