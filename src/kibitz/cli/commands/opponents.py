"""`kibitz opponents` lists the computer's characters, with the owner's victories."""

from kibitz.cli.files import open_services
from kibitz.cli.output import say
from kibitz.messages import Message, paragraph, translate


def opponents() -> None:
    from kibitz.app.games import labels
    from kibitz.app.games.characters import LADDER, WITH_HABITS
    from kibitz.app.opponents.results import Victory
    from kibitz.app.opponents.service import rating_of

    victories = {
        Victory.HELPED: Message("opponents-beaten-with-help"),
        Victory.UNAIDED: Message("opponents-beaten-unaided"),
    }
    with open_services() as services:
        record = services.opponents.record(services.players.owner)
    groups = {Message("opponents-ladder"): LADDER, Message("opponents-habits"): WITH_HABITS}
    for heading, characters in groups.items():
        say(heading, "bold")
        for character in characters:
            name, rating = labels.character_name(character), rating_of(character)
            title = name if rating is None else Message("opponents-rated", name=name, rating=rating)
            details = paragraph(
                character.description, victories.get(record.victory_over(character))
            )
            say(f"  {translate(title)}")
            say(f"    {translate(details)}", "dim")
        say()
    if estimate := record.estimate():
        say(Message("opponents-estimate", **estimate._asdict()))
    suggested = record.suggestion().character
    say(Message("opponents-play", name=suggested.name, id=str(suggested.name)))
