"""The site answers HTTP requests. It serves the page's files, and only to somebody who has the token."""

import asyncio
import secrets
from html import escape
from http import HTTPStatus
from weakref import WeakValueDictionary

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ..folders import ASSETS
from ..language import Texts

AFTER_A_WRONG_GUESS = 0.5  # seconds in which that address is told nothing
_TOKEN_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none can be mistaken for another
_TOKEN_LENGTH = 8
_FILES = {
    "": ("phone/index.html", "text/html; charset=utf-8"),
    "page.css": ("phone/page.css", "text/css; charset=utf-8"),
    **{
        f"{name}.js": (f"phone/{name}.js", "text/javascript; charset=utf-8")
        for name in ("page", "bed", "link", "clock")
    },
    "font.ttf": ("fonts/Nunito_800ExtraBold.ttf", "font/ttf"),
}
_HEADERS = {
    "Connection": "close",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; connect-src ws:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def _response(status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> Response:
    headers = Headers({**_HEADERS, "Content-Type": kind, "Content-Length": str(len(body))})
    return Response(status.value, status.phrase, headers, body)


class Site:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self.token = "".join(secrets.choice(_TOKEN_LETTERS) for _ in range(_TOKEN_LENGTH))
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # by a visitor's address

    async def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Return None if the request may go on to open the socket."""
        token, _, name = request.path.partition("?")[0].removeprefix("/").partition("/")
        # A right token waits in the same queue, or a guesser could take any slow answer for a no.
        async with self._queues.setdefault(connection.remote_address[0], asyncio.Lock()):
            if not (token.isascii() and secrets.compare_digest(token.lower(), self.token)):
                await asyncio.sleep(AFTER_A_WRONG_GUESS)
                return _response(HTTPStatus.NOT_FOUND)
        own_origins = {f"http://{host}" for host in request.headers.get_all("Host")}
        if not own_origins.issuperset(request.headers.get_all("Origin")):
            return _response(HTTPStatus.FORBIDDEN)
        if name == "socket":
            return None
        if name not in _FILES:
            return _response(HTTPStatus.NOT_FOUND)
        file, kind = _FILES[name]
        body = (ASSETS / file).read_bytes()
        return _response(HTTPStatus.OK, body if name else self._filled_in(body.decode()).encode(), kind)

    def _filled_in(self, page: str) -> str:
        """The page brings the words that it needs if its socket never opens."""
        words = {word: escape(self._texts(f"phone.{word}")) for word in ("connecting", "lost")}
        return page.format(token=self.token, language=escape(self._texts.language), **words)
