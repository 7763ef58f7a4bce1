"""A campaign's answers: its rows of `flags` and `steps`."""

import json
from collections.abc import Iterator

from cyber_defense import SEVERITIES
from seclog_builder.hunt.campaigns.intrusion import Instance
from seclog_builder.hunt.campaigns.tables import Row, entity_flags


def flag_rows(instance: Instance, timestamps: list[str]) -> Iterator[Row]:
    """`timestamps` are those of the instance's events, in their order."""
    narrative = instance.attack.entry.steps
    for flag, timestamp in zip(instance.attack.flags, timestamps, strict=True):
        if flag.verdict == "benign":
            continue
        # A severe flag would make every step that it names coverable, so it names only those.
        severe = [index for index in flag.steps if narrative[index].is_coverable]
        steps = sorted(severe or flag.steps)
        yield {
            "timestamp": timestamp,
            "verdict": flag.verdict,
            "chain_index": instance.chain_index,
            "step_index": instance.step.slot,
            "narrative_steps": steps,
            "severity": max(
                (narrative[i].severity for i in steps), key=SEVERITIES.index, default=None
            ),
            "relevance": flag.relevance if steps else None,
            "flagged_by": list(flag.sources),
            "reason": flag.reason and _prose(instance, flag.reason),
        }


def step_row(instance: Instance) -> Row:
    entry = instance.attack.entry
    narrative = [
        {
            "index": index,
            "name": _prose(instance, step.name),
            "summary": _prose(instance, step.summary),
            "tactic": step.tactic,
            "techniques": step.techniques,
            "severity": step.severity,
        }
        for index, step in enumerate(entry.steps)
    ]
    return {
        "chain_index": instance.chain_index,
        "step_index": instance.step.slot,
        "template": instance.template,
        "tag": instance.step.tag,
        "procedure": instance.step.procedure.name,
        "title": _prose(instance, entry.title),
        # Coverage is reported by tactic, so a tactic counts only where there is something to find.
        "tactics": list(dict.fromkeys(step.tactic for step in entry.steps if step.is_coverable)),
        "techniques": list(dict.fromkeys(each for step in entry.steps for each in step.techniques)),
        "host": instance.foothold.host.name,
        "user": instance.foothold.user.name,
        "narrative": json.dumps(narrative),
        "entity_flags": json.dumps(_entity_flags(instance)),
        "labelled_by": entry.labelled_by,
    }


def _entity_flags(instance: Instance) -> list[Row]:
    victims = [victim for victim in (instance.foothold, instance.target) if victim]
    write = instance.projection.writer.write
    found = [
        *(("victim_host", victim.host.name) for victim in victims),
        *(("victim_ip", victim.host.address) for victim in victims),
        *(("victim_user", victim.user.name) for victim in victims),
        *(("victim_sid", victim.user.sid) for victim in victims),
        *((entity.type, write(entity.value)) for entity in instance.attack.entities),
    ]
    return entity_flags(found)


def _prose(instance: Instance, text: str) -> str:
    return instance.projection.writer.write(instance.attack.prose[text])
