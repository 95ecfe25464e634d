"""What a route can ask for: the player who calls, and the app behind the server."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kibitz.app.home import Home
from kibitz.server.attendant import Attendant


async def _player(connection: HTTPConnection) -> str:
    return str(connection.state.player)


async def _home(connection: HTTPConnection) -> Home:
    home: Home = connection.app.state.home
    return home


async def _attendant(connection: HTTPConnection) -> Attendant:
    attendant: Attendant = connection.app.state.attendant
    return attendant


Player = Annotated[str, Depends(_player)]
TheHome = Annotated[Home, Depends(_home)]
TheAttendant = Annotated[Attendant, Depends(_attendant)]
