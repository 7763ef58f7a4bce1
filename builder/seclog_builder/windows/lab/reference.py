"""A window's reference chain and checklist, written by rule from its visible facts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from seclog_builder.lab.scenario import Mark
from seclog_builder.lab.schedule import Marks
from seclog_builder.windows.lab.procedure import Facts, see
from seclog_eval.windows.compression import Compressed
from seclog_eval.windows.prompt import load_prompt

_DEEDS = {
    "FILE_OPEN": "opens",
    "FILE_READ": "reads",
    "FILE_WRITE": "writes",
    "FILE_RENAME": "renames",
    "FILE_DELETE": "deletes",
    "PROCESS_EXEC": "starts",
    "PROCESS_FORK": "forks",
    "NET_CONNECT": "connects on",
    "NET_ACCEPT": "accepts",
    "NET_SEND": "sends on",
    "NET_RECV": "receives on",
}
_JUDGEMENTS = {
    "preparation": "hostile input arrives, and causes no operation",
    "execution": "the attacker's input causes an operation, and no consequence is in view",
    "result": "the attacker's input causes an operation, and its consequence is in view",
    "stage_unclosed": "a fragment of an attack shows, but not the input that caused it",
}


class Finding(NamedTuple):
    """One thing that a sound answer says, with the places of the edges that show it."""

    condition_id: str
    text: str
    places: Sequence[int]


class Reference(NamedTuple):
    chain: list[dict[str, Any]]
    conditions: list[dict[str, Any]]


def write_reference(
    edges: Sequence[Compressed], marks: Marks, facts: Facts, own: Sequence[int]
) -> Reference:
    """`own` has the places of the attack's edges, which show how its facts are linked."""
    assert facts.stage
    observed = list(_observed(edges, marks, facts))
    inferred = _inferred(edges, facts, own)
    deciding = sorted({place for each in observed for place in each.places})
    claims = [
        _scope(edges, own),
        _joined(observed),
        _joined(inferred),
        (f"The stage is {facts.stage}: {_JUDGEMENTS[facts.stage]}.", deciding),
    ]

    def refs(places: Sequence[int]) -> list[dict[str, Any]]:
        return [{"seq": edges[at].seq, "edge_id": edges[at].edge_id} for at in sorted(set(places))]

    chain = [
        {"step": step, "claim": claim, "evidence_refs": refs(places)}
        for step, (claim, places) in zip(load_prompt().steps, claims, strict=True)
    ]
    conditions = [
        {
            "condition_id": each.condition_id,
            "description": each.text,
            "importance": "key",
            "evidence_refs": refs(each.places),
        }
        for each in (*observed, *inferred)
    ]
    return Reference(chain, conditions)


def _joined(findings: Sequence[Finding]) -> tuple[str, list[int]]:
    return " ".join(each.text for each in findings), [at for each in findings for at in each.places]


def _scope(edges: Sequence[Compressed], own: Sequence[int]) -> tuple[str, list[int]]:
    hosts = dict.fromkeys(edge.subject.split(":")[1] for edge in edges)
    firsts = {edges[at].subject.split(":")[1]: at for at in reversed(range(len(edges)))}
    logged = next(at for at, edge in enumerate(edges) if "applog" in edge.details)
    others = "; the other edges are ordinary activity" if len(own) < len(edges) else ""
    return (
        f"The window has {len(edges)} audit edges from {' and '.join(hosts)}, with application log "
        f"lines and traffic. The activity in question runs from seq {edges[own[0]].seq} to seq "
        f"{edges[own[-1]].seq}{others}.",
        [*firsts.values(), logged, own[0], own[-1]],
    )


def _observed(edges: Sequence[Compressed], marks: Marks, facts: Facts) -> list[Finding]:
    if not facts.inputs:
        edge = edges[facts.deciding]
        mark = marks.operation if see(edge).fits(marks.operation) else marks.consequence
        return [Finding("fragment", _deed(edge, mark), [facts.deciding])]
    places = [at for at in facts.inputs if facts.operation is None or at <= facts.operation]
    if marks.repeats > 1:
        seqs = ", ".join(f"seq {edges[at].seq}" for at in places)
        text = (
            f"At {seqs}, a run of hostile input shows `{marks.sign}` {marks.repeats} times or more."
        )
    else:
        places, edge = places[:1], edges[places[0]]
        is_received = see(edge).signs(marks)[0]
        how = f"{edge.subject} receives on {edge.object}" if is_received else "a log line has"
        text = f"At seq {edge.seq}, {how} hostile input that shows `{marks.sign}`."
    found = [Finding("input", text, places)]
    for name, place, mark in (
        ("operation", facts.operation, marks.operation),
        ("consequence", facts.consequence, marks.consequence),
    ):
        if place is not None:
            found.append(Finding(name, _deed(edges[place], mark), [place]))
    return found


def _deed(edge: Compressed, mark: Mark | None) -> str:
    text = f"At seq {edge.seq}, {edge.subject} {_DEEDS[edge.relation]} {edge.object}"
    if command := edge.details.get("command"):
        return f"{text} as `{command}`."
    shown = [f"`{each}`" for each in (mark.shows if mark else ()) if each not in edge.object]
    return f"{text}, showing {' and '.join(shown)}." if shown else f"{text}."


def _inferred(edges: Sequence[Compressed], facts: Facts, own: Sequence[int]) -> list[Finding]:
    last = own[-1]
    if not facts.inputs:
        text = (
            f"No request or log line in the window shows the input that led to seq "
            f"{edges[facts.deciding].seq}, so that edge cannot be tied to an attacker's request."
        )
        return [Finding("no_input", text, [own[0], facts.deciding])]
    first = facts.inputs[0]
    if facts.operation is None:
        text = (
            f"The handling of that input ends at seq {edges[last].seq}, and nothing that the "
            "attacker asked for is started, opened, contacted or run."
        )
        handling = [at for at in own if at >= first]
        return [Finding("no_operation", text, [first, *handling[-4:]])]
    found = [_link("operation_link", "operation", "input", edges, own, first, facts.operation)]
    if facts.consequence is not None:
        ends = (facts.operation, facts.consequence)
        return [*found, _link("consequence_link", "consequence", "operation", edges, own, *ends)]
    text = (
        f"Up to seq {edges[last].seq}, the last edge of this activity in view, no data from the "
        "operation is returned or sent away, and nothing is changed."
    )
    return [*found, Finding("no_consequence", text, [facts.operation, last])]


def _link(
    name: str,
    effect: str,
    cause: str,
    edges: Sequence[Compressed],
    own: Sequence[int],
    start: int,
    end: int,
) -> Finding:
    if start == end:
        return Finding(
            name, f"Seq {edges[end].seq} shows both the {cause} and its {effect}.", [end]
        )
    between = [at for at in own if start < at < end]
    forks = [at for at in between if edges[at].relation == "PROCESS_FORK"]
    same = edges[start].subject.split(":")[:3] == edges[end].subject.split(":")[:3]
    way = "in the same process" if same else "in another process that the same client set going"
    text = f"The {effect} at seq {edges[end].seq} follows the {cause} at seq {edges[start].seq}"
    return Finding(name, f"{text}, {way}.", [start, *([] if same else forks[:3]), end])
