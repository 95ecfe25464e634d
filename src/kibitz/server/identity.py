"""A browser is a player by its cookie. Its address proves nothing."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kibitz.app.players import is_key, new_key, player_of

COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each page load renews it.


class Identity:
    """Sets `state.player`. A route that puts a key in `state.key_to_keep` has it stored."""

    def __init__(self, app: ASGIApp, installation_id: str) -> None:
        self._app = app
        # Cookies ignore the port, so two installations on one host need two names.
        self._cookie = f"kibitz_{installation_id}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        state = connection.state
        sent = connection.cookies.get(self._cookie, "")
        state.key = sent if is_key(sent) else new_key()
        state.key_to_keep = None if state.key == sent else state.key
        state.player = player_of(state.key)

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and state.key_to_keep:
                # Lax, not Strict: a link from another site must not look like a new player.
                cookie = f"{self._cookie}={state.key_to_keep}; Max-Age={COOKIE_SECONDS}; Path=/"
                secure = "; Secure" if scope["scheme"] == "https" else ""
                headers = MutableHeaders(scope=message)
                headers.append("Set-Cookie", f"{cookie}; HttpOnly; SameSite=Lax{secure}")
            await send(message)

        await self._app(scope, receive, send_with_cookie)
