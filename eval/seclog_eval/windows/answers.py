"""Finds and cleans the model's answer in a row, by the rules of the SecLog-Bench-216 release."""

import json
import re
from typing import Any, NamedTuple, NotRequired, TypedDict

from seclog_bench import STAGES
from seclog_eval.core.rows import Rows

INVALID_STAGE = "invalid_stage"

WRAPPERS = ("response", "output_raw", "choices")
_REFERENCE_MODE = "ewvaa_reference_reasoning"
_FENCE = re.compile(r"```(?:json)?(.*?)```", re.DOTALL | re.IGNORECASE)
_SYNONYMS = {
    "preparation": ("prep", "准备", "准备阶段"),
    "execution": ("execute", "exploit", "exploitation", "执行", "攻击执行"),
    "result": ("impact", "consequence", "结果", "后果"),
    "stage_unclosed": ("stage unclosed", "unclosed", "未闭合", "阶段未闭合"),
}
_STAGE_OF = {word: stage for stage in STAGES for word in (stage, *_SYNONYMS[stage])}


class Ref(TypedDict, total=False):
    seq: int | None
    edge_id: str | None


class ReasoningStep(TypedDict):
    step: NotRequired[str]
    claim: NotRequired[str]
    evidence_refs: list[Ref]


class Answer(NamedTuple):
    predicted_stage: str
    reasoning_chain: list[ReasoningStep]
    confidence: float | None


def prepare_rows(rows: Rows) -> None:
    """Give a row with no `sample_id` that of its answer, and note rows that are no predictions."""
    for index, row in enumerate(rows.rows):
        answer = _unwrap(row.fields)
        if row.fields.get("sample_id") is None and "sample_id" in answer:
            fields = {**row.fields, "sample_id": answer["sample_id"]}
            rows.rows[index] = row._replace(fields=fields)
        if _REFERENCE_MODE in (row.fields.get("task_mode"), answer.get("task_mode")):
            rows.fault(
                row, f"task_mode {_REFERENCE_MODE} marks a reference chain, not a prediction"
            )
    answered = [row for row in rows.rows if row.fields.get("status") != "provider_error"]
    # One bare row is the model's failure. A whole file of them is a misnamed field.
    if answered and not any(row.fields.keys() & {"predicted_stage", *WRAPPERS} for row in answered):
        rows.fault(answered[0], "no predicted_stage or response, here or in any other row")


def read_answer(fields: dict[str, Any]) -> Answer:
    """The cleaned answer of a row. With no usable stage it is `invalid_stage`, which is wrong."""
    answer = _unwrap(fields)
    stage = answer.get("predicted_stage")
    word = stage.strip().lower() if isinstance(stage, str) else ""
    return Answer(
        predicted_stage=_STAGE_OF.get(word, INVALID_STAGE),
        reasoning_chain=[_clean_step(step) for step in _objects(answer.get("reasoning_chain"))],
        confidence=_clean_confidence(answer.get("confidence")),
    )


def _unwrap(fields: dict[str, Any]) -> dict[str, Any]:
    wrapper = next((name for name in WRAPPERS if name in fields), None)
    if wrapper is None:
        return fields
    reply = _first_content(fields[wrapper]) if wrapper == "choices" else fields[wrapper]
    if isinstance(reply, str):
        reply = _parse_reply(reply)
    return reply if isinstance(reply, dict) else {}


def _first_content(choices: object) -> str | None:
    for choice in _objects(choices):
        message = choice.get("message")
        content = message.get("content") if isinstance(message, dict) else None
        if isinstance(content, str):
            return content
        if isinstance(content, list):
            parts = (part.get("text") if isinstance(part, dict) else part for part in content)
            if texts := [part for part in parts if isinstance(part, str)]:
                return "\n".join(texts)
    return None


def _parse_reply(text: str) -> object:
    """The first to parse of: the whole text, its first fence, its first `{` to its last `}`."""
    candidates = [text]
    if fence := _FENCE.search(text):
        candidates.append(fence[1])
    if "{" in text:
        candidates.append(text[text.find("{") : text.rfind("}") + 1])
    for candidate in candidates:
        try:
            return json.loads(candidate.strip())
        except (ValueError, RecursionError):
            continue
    return None


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _clean_step(step: dict[str, Any]) -> ReasoningStep:
    cleaned = ReasoningStep(
        evidence_refs=[_clean_ref(ref) for ref in _objects(step.get("evidence_refs"))]
    )
    if isinstance(step.get("step"), str):
        cleaned["step"] = step["step"].strip()
    if "claim" in step:
        cleaned["claim"] = "" if step["claim"] is None else str(step["claim"])
    return cleaned


def _clean_ref(ref: dict[str, Any]) -> Ref:
    cleaned = Ref()
    if "seq" in ref:
        try:
            cleaned["seq"] = int(ref["seq"])
        except (TypeError, ValueError, OverflowError):
            cleaned["seq"] = None
    if "edge_id" in ref:
        cleaned["edge_id"] = None if ref["edge_id"] is None else str(ref["edge_id"])
    return cleaned


def _clean_confidence(value: Any) -> float | None:
    try:
        confidence = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return round(confidence, 4) if 0 <= confidence <= 1 else None
