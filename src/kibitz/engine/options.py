"""An engine's settings, as UCI declares them."""

from collections.abc import Iterable
from dataclasses import dataclass

from kibitz.engine.errors import EngineError
from kibitz.messages import Message

Setting = str | int | bool | None


@dataclass(frozen=True)
class Option:
    """One option of an engine, with the values that it allows.

    `type` is `check`, `spin`, `combo`, `button` or `string`. `var` lists a combo's choices.
    """

    name: str
    type: str
    default: Setting = None
    min: int | None = None
    max: int | None = None
    var: tuple[str, ...] = ()

    def parse(self, value: Setting) -> Setting:
        """Returns the value in this option's type, or raises EngineError if it is not allowed."""
        if self.type == "button":
            return None
        text = "" if value is None else str(value)
        if self.type == "check" and text.lower() in ("true", "false", "1", "0"):
            return text.lower() in ("true", "1")
        if self.type == "spin" and (number := whole_number(text)) is not None:
            too_small = self.min is not None and number < self.min
            if too_small or (self.max is not None and number > self.max):
                limits = {"least": str(self.min), "most": str(self.max), "value": str(number)}
                raise EngineError(Message("engine-option-out-of-range", option=self.name, **limits))
            return number
        # A line break would end the command, and begin another.
        if self.type == "string" and text.isprintable():
            return text
        if self.type == "combo" and text.lower() in (choice.lower() for choice in self.var):
            return text
        raise EngineError(Message("engine-bad-option-value", option=self.name, value=repr(value)))


def find_option(options: Iterable[Option], name: str) -> Option:
    """Finds an option by name, ignoring case as UCI does."""
    for option in options:
        if option.name.lower() == str(name).lower():
            return option
    raise EngineError(Message("engine-unknown-option", option=repr(name)))


def whole_number(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None
