"""Builds the FastAPI application from its routers, middleware and shared state."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from kibitz.app.services import Services
from kibitz.server import health, small_games, static_files, today
from kibitz.server.coach import analysis, puzzle_imports, puzzles, reviews, streaks
from kibitz.server.course import routes as course
from kibitz.server.error_handlers import add_error_handlers
from kibitz.server.games import computer, friends, my_games, pgn_files, positions
from kibitz.server.games import routes as games
from kibitz.server.games import socket as live
from kibitz.server.games.presenters import GamePresenter
from kibitz.server.language import LanguageMiddleware
from kibitz.server.live.background_tasks import BackgroundTasks
from kibitz.server.openapi_document import DocumentedFastAPI
from kibitz.server.players import club, me
from kibitz.server.players.identity import IdentityMiddleware
from kibitz.server.rate_limits import RateLimitMiddleware, RateLimits
from kibitz.server.security import SecurityMiddleware
from kibitz.server.share_links import ShareLinks


def create_routes() -> FastAPI:
    """Returns an application with the routes alone, which is enough to write their OpenAPI."""
    no_telemetry = {"tracing": False, "metrics": False, "logs": False}
    app = DocumentedFastAPI(lifespan=_lifespan, telemetry=no_telemetry)
    for router in (
        games.router,
        health.router,
        my_games.router,
        pgn_files.router,
        computer.router,
        live.router,
        positions.router,
        course.router,
        reviews.router,
        puzzles.router,
        puzzle_imports.router,
        streaks.router,
        analysis.router,
        today.router,
        small_games.router,
        friends.router,
        me.router,
        club.router,
    ):
        app.include_router(router)
    add_error_handlers(app)
    return app


def create_app(services: Services, share_links: ShareLinks) -> FastAPI:
    app = create_routes()
    app.state.services = services
    app.state.share_links = share_links
    app.state.limits = RateLimits()
    app.state.background_tasks = BackgroundTasks(services)
    app.state.game_presenter = GamePresenter(services.games.now_for_display)
    app.state.health = health.HealthCheck(services.check_database)
    static_files.add_to(app)
    # The last one added is the first to see a request.
    app.add_middleware(RateLimitMiddleware, limits=app.state.limits)
    app.add_middleware(IdentityMiddleware, installation_id=services.players.installation_id)
    app.add_middleware(SecurityMiddleware, hosts=share_links.hosts)
    app.add_middleware(LanguageMiddleware)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.background_tasks.running():
        yield
