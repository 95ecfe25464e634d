"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from kibitz.app.home import Home
from kibitz.server import health, pages
from kibitz.server.coach import analysis, puzzles, reviews
from kibitz.server.course import routes as course
from kibitz.server.description import DescribedApi
from kibitz.server.games import computer, friends, positions, records
from kibitz.server.games import routes as games
from kibitz.server.games.quick_moves import QuickMoves
from kibitz.server.guards import Guards
from kibitz.server.language import LanguageMiddleware
from kibitz.server.limits import Limits, Throttle
from kibitz.server.live import socket as live
from kibitz.server.live.attendant import Attendant
from kibitz.server.players import club, me
from kibitz.server.players.identity import Identity
from kibitz.server.problems import answer_errors
from kibitz.server.reach import Reach


def create_routes() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    no_telemetry = {"tracing": False, "metrics": False, "logs": False}
    app = DescribedApi(lifespan=_lifespan, telemetry=no_telemetry)
    for router in (
        health.router,
        games.router,
        records.router,
        computer.router,
        live.router,
        positions.router,
        course.router,
        reviews.router,
        puzzles.router,
        analysis.router,
        friends.router,
        me.router,
        club.router,
    ):
        app.include_router(router)
    answer_errors(app)
    return app


def create_app(home: Home, reach: Reach) -> FastAPI:
    app = create_routes()
    app.state.home = home
    app.state.reach = reach
    app.state.limits = Limits()
    app.state.attendant = Attendant(home)
    app.state.health = health.HealthCheck(home.check_database)
    pages.add_to(app)
    app.add_middleware(QuickMoves)
    app.add_middleware(Throttle, limits=app.state.limits)
    app.add_middleware(Identity, installation_id=home.players.installation_id)
    app.add_middleware(Guards, hosts=reach.hosts)
    app.add_middleware(LanguageMiddleware)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.attendant.at_work():
        yield
