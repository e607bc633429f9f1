"""Keeps the server, which runs code and writes files, to the person who started it."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Any port, since a tunnel may forward it from another.
LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
# Cookies that hold drafts must outlive the token, so it cannot be in their path. It is the query.
DRAFTS = "/drafts/"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # or Back would show the progress of an earlier visit
}


class Guard:
    """Requires the token at the start of every path. A cookie would leak to other local ports."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app = app
        self.token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        refusal = self.find_refusal(scope)
        app = PlainTextResponse(refusal, 403) if refusal else self.app
        await app(scope, receive, send_with_headers)

    def find_refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not LOOPBACK.fullmatch(host):  # another site's name, made to point here
            return "This server answers only as 127.0.0.1 or localhost."
        if origin != f"http://{host}" and (origin or scope["method"] not in ("GET", "HEAD")):
            return "This server takes requests only from its own pages."
        given = scope["path"].removeprefix("/").partition("/")[0]
        if scope["path"].startswith(DRAFTS):
            given = scope["query_string"].decode("latin-1")
        if not secrets.compare_digest(given.encode(), self.token.encode()):
            return "Open the address that `harness serve` printed. It changes at every start."
        return None
