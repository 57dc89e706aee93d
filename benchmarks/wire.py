"""A relay on loopback that counts the bytes to a browser, and can slow them down."""

import asyncio
import contextlib
import threading
from urllib.parse import urlsplit


class Wire:
    def __init__(self, url, bits_a_second=None):
        self.bytes, self._rate, self._target = 0, bits_a_second, urlsplit(url).port
        self._loop = asyncio.new_event_loop()
        self._one_at_a_time = asyncio.Lock()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._join, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.url = url.replace(f":{self._target}/", f":{server.sockets[0].getsockname()[1]}/")

    async def _join(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
        await asyncio.gather(
            self._pass(from_browser, to_server, False), self._pass(from_server, to_browser, True)
        )

    async def _pass(self, reader, writer, counted):
        with contextlib.suppress(ConnectionError), contextlib.closing(writer):
            while data := await reader.read(8192):
                if counted:
                    self.bytes += len(data)
                    async with self._one_at_a_time:
                        await asyncio.sleep(8 * len(data) / self._rate if self._rate else 0)
                writer.write(data)
                await writer.drain()
