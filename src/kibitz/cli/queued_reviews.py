"""Reviews the owner's queued games while the terminal waits, and says what came of it."""

from time import sleep

from kibitz.app.services import Services
from kibitz.cli.files import progress_bar
from kibitz.cli.output import CommandError, say
from kibitz.messages import Message

_POLL_SECONDS = 0.2


def review_queued_games(services: Services) -> None:
    """Ctrl-C leaves the rest queued. A server that is running may take some of the games."""
    queue, player = services.review_queue, services.players.owner
    if not queue.progress(player).waiting:
        return
    queue.start(player)
    try:
        with progress_bar(Message("review-all-progress")) as on_progress:
            while (progress := queue.progress(player)).waiting:
                on_progress(progress.share)
                sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        say(Message("review-all-stopped"))
        raise
    without_side = len(queue.without_side(player))
    queue.clear(player)
    if progress.done:
        say(Message("review-all-done", count=progress.done))
    if without_side:
        say(Message("review-all-without-side", count=without_side))
    if progress.done > without_side:
        say(Message("review-all-see-habits"))
    if due := services.puzzles.stats(player).due:
        say(Message("review-puzzles-due", count=due))
    if progress.failed:
        raise CommandError(Message("review-all-failed", count=progress.failed))
