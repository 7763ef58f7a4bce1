"""A catalog entry: what one recording shows. `docs/catalog.md` describes the format."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from seclog_builder.core.attack import Prose, Tactic, Technique
from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_eval.hunt.metrics import COVERING_SEVERITIES

ENTRIES = Path(__file__).parent / "entries"

Tag = Literal[
    "delivery",
    "execution",
    "discovery",
    "credential_harvesting",
    "privilege_escalation",
    "lateral_movement",
    "persistence",
    "weakening",
    "evasion",
    "collection",
    "command_and_control",
]
EntityType = Literal[
    "attacker_ip",
    "attacker_domain",
    "attacker_url",
    "malicious_file",
    "malicious_registry",
    "malicious_service",
    "malicious_task",
    "malicious_pipe",
    "malicious_account",
    "malicious_wmi",
    "other_process",
    "other_file",
    "other_registry",
    "other_service",
    "other_account",
]
Lineage = Literal["created", "actor", "none"]
Severity = Literal["low", "medium", "high", "critical"]
Condition = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Selection = dict[str, Any] | list[Any]


class Selector(Strict):
    """Two Sigma selections, read as `match and not unless`."""

    match: Selection
    unless: Selection | None = None
    between: tuple[float, float] | None = None
    """Seconds from the recording's first event, for events that no field tells apart."""
    lineage: Lineage = "created"

    @property
    def detection(self) -> dict[str, Any]:
        if self.unless is None:
            return {"match": self.match, "condition": "match"}
        return {"match": self.match, "unless": self.unless, "condition": "match and not unless"}


class Explained(Selector):
    reason: Prose


class Implant(Explained):
    lineage: Lineage = "actor"


class NarrativeStep(Strict):
    name: Prose
    summary: Prose
    tactic: Tactic
    techniques: list[Technique] = Field(min_length=1)
    severity: Severity
    evidence: list[Selector] = Field(min_length=1)

    @property
    def is_coverable(self) -> bool:
        return self.severity in COVERING_SEVERITIES


class SigmaVerdict(Strict):
    rule: str
    verdict: Literal["confirmed", "dismissed"]
    reason: Prose
    where: Selection | None = None
    """Confines the verdict to some of the rule's hits. An entry without it takes the rest."""


class Entry(Strict):
    title: Prose
    summary: Prose
    labelled_by: Literal["model", "human"]
    left_out: Prose | None = None

    tags: list[Tag] = []
    requires: list[Condition] = []
    adds: list[Condition] = []
    host: str | None = None
    host_address: str | None = None
    user: str | None = None
    target: str | None = None
    target_user: str | None = None
    moves: bool = False

    steps: list[NarrativeStep] = []
    implant: list[Implant] = []
    neutral: list[Explained] = []
    harness: list[Explained] = []
    benign: list[Explained] = []
    sigma: list[SigmaVerdict] = []
    entities: dict[EntityType, list[Prose]] = {}

    @model_validator(mode="after")
    def _is_a_procedure_or_left_out(self) -> Self:
        if self.left_out:
            return self
        if not self.tags or not any(step.is_coverable for step in self.steps):
            raise ValueError("a procedure needs a tag and a step of high or critical severity")
        if not (self.host or (self.host_address and self.target)):
            raise ValueError("a procedure needs a host, or a host_address and a target")
        if (self.moves or self.target_user) and not self.target:
            raise ValueError("moves and target_user need a target")
        return self


def entry_path(recording: str) -> Path:
    return ENTRIES / f"{recording}.yaml"


def read_entry(path: Path) -> Entry:
    return read_yaml(path, Entry)
