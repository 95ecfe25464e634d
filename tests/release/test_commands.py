"""The released commands and options. Scripts call them, so none may be changed or removed."""

import typer.main

from kibitz.cli.main import app

# A name in capitals is an argument, and `=` marks an option that takes a value.
COMMANDS = {
    "kibitz": "--version --install-completion --show-completion",
    "kibitz serve": "--host= --port= --no-browser --share --database= --allow-host=",
    "kibitz link": "--database=",
    "kibitz learn": "[LESSON] --list --json --check= --retake",
    "kibitz play": "--level= --color= --fen= --chess960 --clock= --opponent-minutes= --coach "
    "--engine= --resume --pgn= --force --opponent= --odds= --give-odds --game=",
    "kibitz opponents": "",
    "kibitz small-games": "[NAME] --strength= --color= --friend --new",
    "kibitz today": "",
    "kibitz review": "[FILE] --engine= --nodes= --json --pgn= --force --all --encoding= --game=",
    "kibitz fetch": "SITE [NAME] --games= --no-review",
    "kibitz explain": "[MOVE...] --fen= --after= --chess960 --threat --json",
    "kibitz why": "MOVE... --fen= --after= --chess960 --json",
    "kibitz check": "FILES... --json --encoding=",
    "kibitz diagram": "[FEN...] --output= -o= --after= --arrow= --mark= --flip --svg --force",
    "kibitz backup": "FILE --force --database=",
    "kibitz restore": "FILE --yes -y --database=",
    "kibitz uci": "",
    "kibitz puzzles": "--theme= --progress --streak",
    "kibitz puzzles import": "FILE --encoding=",
}


def spellings(parameter):
    if parameter.param_type_name == "option":
        return [name + ("" if parameter.is_flag else "=") for name in parameter.opts]
    name = parameter.name.upper() + ("..." if parameter.nargs == -1 else "")
    return [name if parameter.required else f"[{name}]"]


def commands(name, command):
    yield name, {spelling for parameter in command.params for spelling in spellings(parameter)}
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", subcommand)


def test_the_commands_and_their_options_are_those_released():
    found = dict(commands("kibitz", typer.main.get_command(app)))
    assert found == {name: set(usage.split()) for name, usage in COMMANDS.items()}
