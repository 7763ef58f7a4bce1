"""Activities as their data files give them, checked as they are read."""

import functools
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Discriminator, Field, RootModel, Tag, model_validator

from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_builder.hunt.activity.records import known_records
from seclog_builder.hunt.activity.software import known_programs, stem
from seclog_builder.hunt.activity.variables import CHOICE, DATA, NAMED, is_site, is_variable

SEPARATOR = " ~ "

Identity = Literal["user", "elevated", "admin", "system", "network_service"]
Place = Literal[
    "workstation", "domain_controller", "file_server", "mail_server", "federation_server"
]
# Acts that take code, and how many values each takes. All others are records.
_ACTS = {"ps": 1, "web": 1, "lookup": 1, "connect": 2, "inspect": 2, "mistype": 1}


def _checked_text(text: str) -> str:
    for name in NAMED.findall(text):
        if not is_variable(name):
            raise ValueError(f"<{name}> is not a variable")
    return text


def _checked_command(text: str) -> str:
    _checked_text(text.replace("<script>", "").replace("<encoded>", ""))
    choice = CHOICE.match(text)
    for command in choice[1].split("|") if choice else [text]:
        if stem(name := command.partition(" ")[0]) not in known_programs():
            raise ValueError(f"{name} is not a program in software.yaml")
    return text


def _checked_act(act: dict[str, str]) -> dict[str, str]:
    for verb, text in act.items():
        record = known_records().get(verb)
        wanted = len(record.takes) if record and record.takes else _ACTS.get(verb)
        if wanted is None:
            raise ValueError(f"{verb} is not an act")
        if len(text.split(SEPARATOR)) != wanted:
            raise ValueError(f"{verb} takes {wanted} values, separated by '{SEPARATOR}'")
        if verb == "web" and not is_site(text):
            raise ValueError(f"{text} is not a site in words.yaml")
    return act


Text = Annotated[str, AfterValidator(_checked_text)]
Command = Annotated[str, AfterValidator(_checked_command)]


class Run(Strict):
    run: Command
    script: Text | None = None
    """What PowerShell runs. The command may hold it as <script> or, in base64, as <encoded>."""
    then: list["Step"] = []

    @model_validator(mode="after")
    def _has_script(self) -> "Run":
        if not self.script and ("<script>" in self.run or "<encoded>" in self.run):
            raise ValueError("the command needs a script")
        return self


class Visit(Strict):
    """A logon to another host, where the steps take place."""

    via: Literal["smb", "ntlm_smb", "ldap", "rpc", "winrm", "wmi", "rdp"]
    to: Literal["dc", "files", "mail", "sts", "pc"]
    then: list["Step"] = []


class Handover(Strict):
    """Steps that a resident takes on the same host, or that run as another account."""

    by: str
    then: list["Step"]

    @model_validator(mode="after")
    def _is_known(self) -> "Handover":
        if self.by != "runas":
            _checked_resident(self.by)
        return self


class Pick(Strict):
    """At most this many of the steps, in their order."""

    pick: int = Field(gt=0)
    then: list["Step"]

    @model_validator(mode="after")
    def _has_enough(self) -> "Pick":
        if len(self.then) < self.pick:
            raise ValueError("it has fewer steps than it picks")
        return self


class Repeat(Strict):
    repeat: int = Field(gt=0)
    seconds: int = Field(gt=0)
    then: list["Step"]


def _kind(step: Any) -> str:
    if not isinstance(step, dict):
        return "command"
    return next((key for key in ("run", "via", "by", "pick", "repeat") if key in step), "act")


Step = Annotated[
    Annotated[Command, Tag("command")]
    | Annotated[Run, Tag("run")]
    | Annotated[Visit, Tag("via")]
    | Annotated[Handover, Tag("by")]
    | Annotated[Pick, Tag("pick")]
    | Annotated[Repeat, Tag("repeat")]
    | Annotated[dict[str, Text], AfterValidator(_checked_act), Tag("act")],
    Discriminator(_kind),
]


class Resident(Strict):
    """A process that was running before the episode began."""

    command: Command
    identity: Identity = "system"
    acts_as: Identity | None = None
    """Whose token its children get, if not its own."""
    is_typed_in: bool = False
    label: str | None = None
    """Its name in the network, where several entries are one process."""


@functools.cache
def known_residents() -> dict[str, Resident]:
    return read_yaml(DATA / "residents.yaml", RootModel[dict[str, Resident]]).root


def _checked_resident(name: str) -> str:
    if name not in known_residents():
        raise ValueError(f"{name} is not in residents.yaml")
    return name


class Activity(Strict):
    by: list[Annotated[str, AfterValidator(_checked_resident)]] = Field(min_length=1)
    """One of these residents takes the steps."""
    at: list[Place] | Literal["servers", "any"] = ["workstation"]
    weight: float = Field(default=1, ge=0)
    """How likely it is to recur, once every activity has occurred."""
    then: list[Step] = Field(min_length=1)


Activities = RootModel[dict[str, Activity]]


@functools.cache
def known_activities() -> dict[str, Activity]:
    return {
        f"{path.stem}: {name}": activity
        for path in sorted((DATA / "activities").glob("*.yaml"))
        for name, activity in read_yaml(path, Activities).root.items()
    }
