"""What a route can ask for: the player who calls, and the app behind the server."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kibitz.app.home import Home
from kibitz.server.feed import Feed


async def _player(connection: HTTPConnection) -> str:
    return str(connection.state.player)


async def _home(connection: HTTPConnection) -> Home:
    home: Home = connection.app.state.home
    return home


async def _feed(connection: HTTPConnection) -> Feed:
    feed: Feed = connection.app.state.feed
    return feed


Player = Annotated[str, Depends(_player)]
TheHome = Annotated[Home, Depends(_home)]
TheFeed = Annotated[Feed, Depends(_feed)]
