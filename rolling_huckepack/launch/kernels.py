"""One Python for each open page. Loading its libraries takes most of the wait, so some stand ready."""

import asyncio
import os
import subprocess
import sys
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from typing import Any

import psutil
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from tornado.web import HTTPError
from traitlets import Bool, Integer

from rolling_huckepack.classroom import folders
from rolling_huckepack.core import files, language

MAX_PAGES = 100
PAGE_BYTES = 250_000_000  # a little above what benchmarks/app.py measures
ABANDONED_SECONDS = 1800  # a sleeping tablet finds its game again until then
RETRY_SECONDS = 10

LOAD = "from rolling_huckepack import charts, huckepack, lessons, ui"
COMPILE = "from rolling_huckepack.huckepack import compiled; compiled.warm_up()"
ONE_THREAD = dict.fromkeys(("POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"), "1")


def pages_that_fit() -> int:
    """How many more pages the free memory holds."""
    return int(psutil.virtual_memory().available // PAGE_BYTES)


class Kernels(AsyncMappingKernelManager):
    visitors = Integer(1)
    shared = Bool(False)

    def __init__(self, **options: Any) -> None:
        super().__init__(cull_idle_timeout=ABANDONED_SECONDS, cull_interval=60, **options)  # type: ignore[no-untyped-call]
        self.ready: list[str] = []
        self.arriving = 0  # pages that are still running their cells

    @asynccontextmanager
    async def arrival(self) -> AsyncIterator[None]:
        """Around the making of a page. It is refused rather than let the teacher's laptop start swapping."""
        crowded = max(len(self) - len(self.ready), self.arriving) >= MAX_PAGES
        # Those who are still arriving have taken about half of their memory.
        if crowded or pages_that_fit() + len(self.ready) < 1 + self.arriving // 2:
            raise HTTPError(503)
        self.arriving += 1
        try:
            yield
        finally:
            self.arriving -= 1

    async def start_kernel(self, **_request: Any) -> str:  # type: ignore[override]
        """Nothing of the request reaches the kernel: Voila would pass its address and query along."""
        while self.ready:
            if (kernel_id := self.ready.pop(0)) in self:
                kernel: Any = self.get_kernel(kernel_id)
                kernel.last_activity = datetime.now(UTC)  # standing ready is not being abandoned
                return kernel_id
        return await self._start()

    async def _start(self) -> str:
        environment = os.environ | ONE_THREAD | {language.VARIABLE: "en", files.ONLY_FOLDER: self.root_dir}
        # The kernels' own, empty folder is where a class hands in its codes.
        environment[folders.VARIABLE] = self.root_dir if self.shared else ""
        return await super().start_kernel(
            kernel_name="python3",
            path=ApiPath(""),
            env=environment,
            extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        )

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Jupyter also asks about kernels that have just left, or are too new to have a time of activity.
        started = kernel_id in self and self.get_kernel(kernel_id).trait_has_value("last_activity")
        if started and kernel_id not in self.ready:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    async def keep_ready(self) -> None:
        """Runs for ever. It starts one kernel at a time, while no visitor waits for the processor."""
        while True:
            wanted = len(self) < self.visitors or not self.ready
            if not wanted or self.arriving or pages_that_fit() <= 2:
                await asyncio.sleep(0.5)
                continue
            try:
                await self._add_ready()
            except (RuntimeError, OSError, HTTPError):  # a visitor's own start will show why
                await asyncio.sleep(RETRY_SECONDS)

    async def _add_ready(self) -> None:
        kernel_id = await self._start()
        client: Any = self.get_kernel(kernel_id).client()
        # With the same id as the visitor's page, the kernel would send our answer there.
        client.session.session = str(uuid.uuid4())
        client.start_channels()
        try:
            await client.wait_for_ready(timeout=120)
            loading = client.execute(LOAD, silent=True, reply=True, timeout=120)
            self.ready.append(kernel_id)  # a visitor who takes it now has less to wait than for a new one
            await loading
        finally:
            client.stop_channels()


async def compile_once() -> None:
    """Fills numba's cache once. Otherwise each visitor's kernel would compile the rules for itself."""
    environment = os.environ | {language.VARIABLE: language.chosen().code}
    process = subprocess.Popen([sys.executable, "-P", "-c", COMPILE], env=environment)
    try:
        with suppress(psutil.Error):  # the first visitor goes first
            psutil.Process(process.pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
        while process.poll() is None:
            await asyncio.sleep(0.2)
    finally:
        if process.poll() is None:
            process.kill()
