"""The app's kernels: who gets one, and which are ended."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from jupyter_client.kernelspec import KernelSpecManager
from tornado.web import HTTPError

from rolling_huckepack.launch import kernels

LONG_AGO = timedelta(seconds=2 * kernels.ABANDONED_SECONDS)


def run(coroutine):
    with ThreadPoolExecutor() as thread:  # Playwright may hold this thread's loop
        return thread.submit(asyncio.run, coroutine).result()


@asynccontextmanager
async def real_kernels(folder):
    specs = KernelSpecManager(kernel_dirs=[])
    manager = kernels.Kernels(root_dir=str(folder), connection_dir=str(folder), kernel_spec_manager=specs)
    try:
        yield manager
    finally:
        await manager.shutdown_all(now=True)


@pytest.mark.parametrize(("free_pages", "let_in"), [(0, 0), (3, 6), (10**6, 100)])
def test_a_crowd_is_let_in_only_as_far_as_there_is_room(free_pages, let_in, monkeypatch):
    monkeypatch.setattr(kernels, "pages_that_fit", lambda: free_pages)
    manager = kernels.Kernels()

    async def arrive():
        try:
            async with manager.arrival():
                await asyncio.sleep(0)
        except HTTPError as refusal:
            return refusal.status_code
        return 200

    async def crowd():
        return await asyncio.gather(*(arrive() for _visitor in range(150)))

    assert run(crowd()) == [200] * let_in + [503] * (150 - let_in)
    assert manager.arriving == 0


def test_the_search_for_abandoned_kernels_passes_over_one_that_is_starting_or_gone(tmp_path):
    async def start_while_searching():
        async with real_kernels(tmp_path) as manager:
            starting = asyncio.create_task(manager.start_kernel())
            while not starting.done():  # at every moment at which the minute's timer could fire
                for kernel_id in [*manager.list_kernel_ids(), "just left"]:
                    await manager.cull_kernel_if_idle(kernel_id)
                await asyncio.sleep(0)
            return starting.result() in manager

    assert run(start_while_searching())


def test_a_kernel_that_stood_ready_all_morning_is_abandoned_only_after_its_visit(tmp_path):
    async def still_there():
        async with real_kernels(tmp_path) as manager:

            async def search():
                await manager.cull_kernel_if_idle(kernel_id)
                return kernel_id in manager

            manager.ready.append(kernel_id := await manager.start_kernel())
            kernel = manager.get_kernel(kernel_id)
            manager.stop_watching_activity(kernel_id)
            kernel.last_activity -= LONG_AGO
            while_ready = await search()
            assert await manager.start_kernel() == kernel_id
            when_taken = await search()
            kernel.last_activity -= LONG_AGO
            return while_ready, when_taken, await search()

    assert run(still_there()) == (True, True, False)


def test_a_kernel_that_cannot_be_started_ahead_does_not_end_the_app(monkeypatch):
    tries = []

    async def refuse():
        tries.append("no more processes")
        raise OSError if len(tries) < 3 else asyncio.CancelledError

    manager = kernels.Kernels()
    monkeypatch.setattr(manager, "_start", refuse)
    monkeypatch.setattr(kernels, "pages_that_fit", lambda: 10)
    monkeypatch.setattr(kernels, "RETRY_SECONDS", 0)
    with pytest.raises(asyncio.CancelledError):
        run(manager.keep_ready())
    assert len(tries) == 3
