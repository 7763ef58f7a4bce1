"""The words in which both kinds of recording describe an attack."""

from typing import Annotated, Literal

from pydantic import StringConstraints

Tactic = Literal[
    "reconnaissance",
    "initial_access",
    "execution",
    "persistence",
    "privilege_escalation",
    "defense_evasion",
    "credential_access",
    "discovery",
    "lateral_movement",
    "collection",
    "command_and_control",
    "exfiltration",
    "impact",
]
Technique = Annotated[str, StringConstraints(pattern=r"^T\d{4}(\.\d{3})?$")]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
