"""Fills a scenario's templates with values drawn from a seed."""

import base64
import random
import shlex
import string
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from seclog_builder.core.names import common_names
from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_eval.core.errors import UserError


class Words(Strict):
    nouns: list[str]
    user_agents: list[str]


@cache
def words() -> Words:
    return read_yaml(Path(__file__).with_name("words.yaml"), Words)


def _as_written(value: Any) -> Any:
    if callable(value) and not isinstance(value, StrictUndefined):
        raise ValueError("a function needs brackets, as in person()")
    return value


# Jinja's own delimiters are what template injections and JSP pages are made of.
_JINJA = SandboxedEnvironment(
    variable_start_string="@{",
    variable_end_string="}",
    block_start_string="@[",
    block_end_string="]",
    comment_start_string="@#{",
    comment_end_string="}#@",
    undefined=StrictUndefined,
    keep_trailing_newline=True,
    finalize=_as_written,
)
_JINJA.filters["quote"] = lambda text: shlex.quote(str(text))
_JINJA.filters["base64"] = lambda text: base64.b64encode(str(text).encode()).decode()


def draw_person(rng: random.Random) -> str:
    """Six letters or more, since blinding finds a shorter name only where it stands alone."""
    surnames = [surname for surname in common_names().surnames if len(surname) >= 5]
    return rng.choice(string.ascii_lowercase) + rng.choice(surnames)


class Drawing:
    """Values in scope, and a source of new ones."""

    def __init__(
        self, rng: random.Random, values: Mapping[str, Any], people: set[str], file: Path
    ) -> None:
        """Each person drawn is added to `people`, so that blinding can find the name."""
        self._rng, self._people, self._file = rng, people, file
        self.values = {
            **values,
            "pick": lambda *choices: rng.choice(choices[0] if _is_one_list(choices) else choices),
            "number": rng.randint,
            "word": lambda: rng.choice(words().nouns),
            "hex": lambda length: "".join(rng.choices("0123456789abcdef", k=length)),
            "person": self._person,
        }

    def within(self, rng: random.Random, **values: Any) -> "Drawing":
        return Drawing(rng, self.values | values, self._people, self._file)

    def define(self, values: Mapping[str, str | int], where: str) -> None:
        """Draw values in order, so that each can use those before it."""
        for name, text in values.items():
            if callable(self.values.get(name)):
                raise UserError(f"{self._file}: {where}.{name}: is the name of a function")
            self.values[name] = self.fill(str(text), f"{where}.{name}")

    def fill(self, text: str, where: str) -> str:
        try:
            return _template(text).render(self.values)
        except (TemplateError, TypeError, ValueError, LookupError, ArithmeticError) as error:
            raise UserError(f"{self._file}: {where}: {error}") from None

    def fill_mark(self, text: str, where: str) -> str:
        if not (filled := self.fill(text, where)).strip():
            raise UserError(f"{self._file}: {where}: {text} is empty, so every edge would fit it")
        return filled

    def _person(self) -> str:
        while (name := draw_person(self._rng)) in self._people and len(self._people) < 1000:
            pass
        self._people.add(name)
        return name


def _is_one_list(choices: tuple[Any, ...]) -> bool:
    return len(choices) == 1 and not isinstance(choices[0], str | int)


@cache
def _template(text: str) -> Template:
    return _JINJA.from_string(text)
