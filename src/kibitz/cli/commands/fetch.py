"""`kibitz fetch`: the owner's latest games from Lichess or chess.com, and their reviews."""

from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.app.errors import BadImportError, BadNameError, FetchError, NotAllowedError
from kibitz.app.sites.catalog import DEFAULT_GAMES, MAX_GAMES, SITES, SiteId
from kibitz.cli import usage
from kibitz.cli.files import open_services
from kibitz.cli.output import CommandError, say
from kibitz.messages import Message, translate

if TYPE_CHECKING:
    from kibitz.app.games.imports import ImportResult


def fetch(
    site: Annotated[str, typer.Argument(metavar="|".join(SITES), hidden=True)],
    name: Annotated[str | None, typer.Argument(metavar=usage.NAME, hidden=True)] = None,
    games: Annotated[
        int,
        typer.Option(
            min=1,
            max=MAX_GAMES,
            metavar="N",
            show_default=False,
            help=translate(Message("fetch-help-games", count=DEFAULT_GAMES)),
        ),
    ] = DEFAULT_GAMES,
    no_review: Annotated[
        bool, typer.Option("--no-review", help=translate(Message("fetch-help-no-review")))
    ] = False,
) -> None:
    from kibitz.cli.queued_reviews import review_queued_games

    site_id = _site_id(site)
    with open_services() as services:
        player = services.players.owner
        if not (name := name or services.fetching.accounts(player).get(site_id)):
            raise CommandError(Message("fetch-name-needed", site=SITES[site_id].title))
        try:
            download = services.fetching.download(site_id, name, games)
            result = services.fetching.add(player, download, review=not no_review)
        except (BadImportError, BadNameError, FetchError, NotAllowedError) as error:
            raise CommandError(error.message) from error
        _show_result(result)
        if not no_review:
            review_queued_games(services)
        elif result.added:
            say(Message("fetch-review-later"))


def _site_id(typed: str) -> SiteId:
    for site_id in SITES:
        if typed.lower() in (site_id, site_id.replace(".", ""), f"{site_id}.org"):
            return site_id
    raise CommandError(Message("fetch-no-such-site", sites=tuple(SITES)))


def _show_result(result: "ImportResult") -> None:
    say(Message("fetch-added", count=len(result.added)))
    if result.known:
        say(Message("fetch-known", count=result.known))
    if result.skipped:
        say(Message("fetch-skipped", count=result.skipped))
