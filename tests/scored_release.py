"""A made-up release whose scores can be worked out by hand, and helpers to answer it."""

import json
from datetime import UTC, datetime, timedelta

import pytest

import seclog_eval
import tiny_release
from seclog_bench import STAGES
from seclog_eval.core.errors import UserError

# w0 to w7 take the four stages twice over; each half is a scenario.
GOLD = {f"w{number}": STAGES[number % 4] for number in range(8)}


def at(second):
    moment = datetime(2026, 1, 14, tzinfo=UTC) + timedelta(seconds=second, microseconds=250_000)
    return moment.strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def benign(count, start=1000):
    return [at(start + number) for number in range(count)]


def _flag(second, chain, step, narrative, severity="high", relevance=1):
    return {
        "timestamp": at(second),
        "verdict": "malicious",
        "chain_index": chain,
        "step_index": step,
        "narrative_steps": narrative,
        "severity": severity,
        "relevance": relevance,
    }


def _step(chain, step, template, *tactics):
    return {"chain_index": chain, "step_index": step, "template": template, "tactics": tactics}


# In c1 the three instances have 2, 1 and 2 coverable narrative steps. c2 has one instance of 1.
FLAGS = {
    "c1": [
        _flag(1, 0, 0, [0]),
        _flag(2, 0, 0, [0], "critical", 2),
        _flag(3, 0, 0, [1]),
        _flag(4, 0, 0, [1, 2], severity="medium"),
        _flag(5, 0, 0, [1, 3], relevance=3),
        _flag(6, 0, 1, [0]),
        _flag(7, 1, 0, [0, 1]),
        _flag(8, 1, 0, []),
        {"timestamp": at(9), "verdict": "neutral"},
    ],
    "c2": [_flag(20, 0, 0, [0])],
}
STEPS = {
    "c1": [
        _step(0, 0, "short", "execution"),
        _step(0, 1, "short", "execution", "persistence"),
        _step(1, 0, "long", "discovery"),
    ],
    "c2": [_step(0, 0, "short", "execution")],
}


def _owned(by_campaign):
    return [{"campaign_id": name, **row} for name, rows in by_campaign.items() for row in rows]


def write(out):
    """It has no events or evidence, which scoring must do without."""
    tables = {
        ("windows", "test"): [{"sample_id": name, "stage": GOLD[name]} for name in GOLD],
        ("references", "test"): [
            {"sample_id": name, "scenario": f"s{number // 4}"} for number, name in enumerate(GOLD)
        ],
        ("windows", "train"): [{"sample_id": "t0", "stage": "result"}],
        ("references", "train"): [{"sample_id": "t0", "scenario": "s9"}],
        ("windows_216", "test"): [{"sample_id": "a0", "stage": "result"}],
        ("references_216", "test"): [
            {"sample_id": "a0", "scenario": "s", "source_id": "sample_000007"}
        ],
        ("campaigns", "test"): [{"campaign_id": name} for name in FLAGS],
        ("campaigns", "clean"): [{"campaign_id": "q1"}, {"campaign_id": "q2"}],
        ("flags", "test"): _owned(FLAGS),
        ("steps", "test"): _owned(STEPS),
    }
    write_tables(out, tables, excerpts=["windows_216"])


def write_tables(out, tables, **facts):
    tiny_release.write(out, {(*part, None): rows for part, rows in tables.items()}, **facts)


def hunt(campaign_id, submitted, **more):
    return {"campaign_id": campaign_id, "submitted_timestamps": submitted, **more}


def answer(sample_id, stage=None, **more):
    return {"sample_id": sample_id, "predicted_stage": stage or GOLD.get(sample_id), **more}


def jsonl(rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def faults_of(predictions, dataset):
    with pytest.raises(UserError) as caught:
        seclog_eval.score(predictions, dataset)
    return list(caught.value.faults)
