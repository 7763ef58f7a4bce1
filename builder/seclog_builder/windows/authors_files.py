"""Reads and cross-checks the four data files of the authors' SecLog-Bench-216 release."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from seclog_bench import STAGES
from seclog_eval.core.errors import UserError
from seclog_eval.core.rows import Row, Rows, quote, read_rows
from seclog_eval.windows.prompt import EDGES


class Sample(NamedTuple):
    """One sample as the authors published it."""

    source_id: str
    stage: str
    tier: str
    evidence: dict[str, Any]
    chain: list[dict[str, Any]]


class _Shape(BaseModel):
    """What conversion relies on. Other keys are allowed, and pass through."""

    model_config = ConfigDict(strict=True)


class _Ref(_Shape):
    seq: int
    edge_id: str = Field(min_length=1)


class _Step(_Shape):
    claim: str
    evidence_refs: list[_Ref]


class _Keyed(_Shape):
    sample_id: str = Field(min_length=1)


class _Evidence(_Keyed):
    selected_spine: list[_Ref] = Field(min_length=1)


class _Gold(_Keyed):
    gold_stage: str
    supportability_tier: str


class _Chain(_Keyed):
    gold_stage: str
    reference_reasoning_chain: list[_Step]


class _Index(_Keyed):
    stage: str


_Name = Literal["evidence_windows", "gold_labels", "reference_reasoning_chains", "sample_index"]
_SHAPES: dict[_Name, type[_Keyed]] = {
    "evidence_windows": _Evidence,
    "gold_labels": _Gold,
    "reference_reasoning_chains": _Chain,
    "sample_index": _Index,
}


class _File(NamedTuple):
    rows: Rows
    ids: set[str]
    sound: dict[str, Row]


def read_samples(folder: Path) -> list[Sample]:
    """The samples in the order of their ids. Raises UserError with every fault of the folder."""
    paths = {name: folder / "data" / f"{name}.jsonl" for name in _SHAPES}
    if absent := [path for path in paths.values() if not path.is_file()]:
        hint = "name the release's SecLog-Bench-216 folder, the one that holds data/"
        raise UserError(*(f"{path}: no such file; {hint}" for path in absent))
    files = {name: _read(paths[name], shape) for name, shape in _SHAPES.items()}
    every_id = sorted(set().union(*(file.ids for file in files.values())))
    for file in files.values():
        if not every_id:
            file.rows.fault(None, "there are no samples in it")
        elif lacking := [name for name in every_id if name not in file.ids]:
            more = f" and {len(lacking) - 1} more" if lacking[1:] else ""
            file.rows.fault(None, f"lacks {quote(lacking[0])}{more}, which another file has")
    samples = [
        _join(source_id, files)
        for source_id in every_id
        if all(source_id in file.sound for file in files.values())
    ]
    if faults := [fault for file in files.values() for fault in file.rows.faults]:
        raise UserError(*faults)
    return samples


def _read(path: Path, shape: type[_Keyed]) -> _File:
    file = _File(read_rows(path), set(), {})
    for row in file.rows.rows:
        source_id = row.fields.get("sample_id")
        if isinstance(source_id, str):
            if source_id in file.ids:
                file.rows.fault(row, f"{quote(source_id)} is in the file twice")
            file.ids.add(source_id)
        try:
            file.sound.setdefault(shape.model_validate(row.fields).sample_id, row)
        except ValidationError as error:
            for fault in error.errors():
                cause = (
                    "Input should be an object" if fault["type"] == "model_type" else fault["msg"]
                )
                file.rows.fault(row, f"{'.'.join(map(str, fault['loc']))}: {cause}")
    return file


def _join(source_id: str, files: dict[_Name, _File]) -> Sample:
    def fields(name: _Name) -> dict[str, Any]:
        return files[name].sound[source_id].fields

    def fault(name: _Name, cause: str) -> None:
        files[name].rows.fault(files[name].sound[source_id], cause)

    sample = Sample(
        source_id=source_id,
        stage=fields("gold_labels")["gold_stage"],
        tier=fields("gold_labels")["supportability_tier"],
        evidence=fields("evidence_windows"),
        chain=fields("reference_reasoning_chains")["reference_reasoning_chain"],
    )
    if sample.stage not in STAGES:
        fault("gold_labels", f"gold_stage {quote(sample.stage)} is not one of {', '.join(STAGES)}")
    copies: dict[_Name, str] = {"sample_index": "stage", "reference_reasoning_chains": "gold_stage"}
    for name, field in copies.items():
        if sample.stage in STAGES and (stage := fields(name)[field]) != sample.stage:
            fault(name, f"{field} is {quote(stage)}, but gold_labels.jsonl has '{sample.stage}'")

    seqs = {edge["edge_id"]: edge["seq"] for edge in sample.evidence[EDGES]}
    if len(seqs) < len(sample.evidence[EDGES]):
        fault("evidence_windows", "two edges have the same edge_id")
    cited = {(ref["edge_id"], ref["seq"]) for step in sample.chain for ref in step["evidence_refs"]}
    for edge_id, seq in sorted(cited - seqs.items()):
        fault("reference_reasoning_chains", f"its window has no edge {quote(edge_id)} at seq {seq}")
    return sample
