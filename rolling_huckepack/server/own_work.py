"""The two buttons in a student's menu: downloading all their work, and bringing a file back."""

import asyncio
from functools import lru_cache

from tornado import web

from rolling_huckepack.core.errors import for_players
from rolling_huckepack.core.language import _
from rolling_huckepack.core.limits import WORK_FILE_BYTES
from rolling_huckepack.server.app import RateLimit
from rolling_huckepack.server.visit import Visit


@lru_cache(maxsize=10_000)
def _uploads(_student: str) -> RateLimit:
    return RateLimit(10, 0.2)  # every game in a file is replayed


@lru_cache(maxsize=10_000)
def _uploaded_bytes(_student: str) -> RateLimit:
    return RateLimit(WORK_FILE_BYTES, 400_000)


@web.stream_request_body
class OwnWork(Visit):
    async def prepare(self) -> None:
        if loading := super().prepare():
            await loading
        if not (self.person and self.person.is_student) or self.get_query_argument("as", "") not in (
            "",
            self.person.id,
        ):
            raise web.HTTPError(403)
        self._data: bytearray | None = bytearray()
        self.request.connection.set_max_body_size(WORK_FILE_BYTES)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        assert self.person
        if self._data is not None and _uploaded_bytes(self.person.id).take(len(chunk)):
            self._data += chunk
        else:
            self._data = None

    async def get(self, **_route: str | None) -> None:
        assert self.person
        self.send_file(*await asyncio.to_thread((await self.app.sessions()).download, self.person))

    async def post(self, **_route: str | None) -> None:
        assert self.person
        sessions = await self.app.sessions()
        with self.speaking():
            try:
                if self._data is None or not _uploads(self.person.id).take():
                    raise ValueError(_("That was too much at once. Wait a moment, and go on."))
                said = await asyncio.to_thread(sessions.bring_back, self.person, bytes(self._data))
            except ValueError as error:
                self.set_status(400)
                said = for_players(error)
        self.finish({"said": said})
