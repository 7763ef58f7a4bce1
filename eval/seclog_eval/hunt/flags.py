"""Reduces a split's flags, which run to half a million, to what one run's scores depend on.

The work is done by column. `pa.array`, `pa.scalar` and `to_numpy` are avoided, because each
imports pandas, which takes longer than the scoring.
"""

from collections import defaultdict
from collections.abc import Collection

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from seclog_eval.core.answer_key import table_rows
from seclog_eval.hunt.metrics import COVERING_RELEVANCES, COVERING_SEVERITIES, CampaignFlags


def look_up(flags: pa.Table, timestamps: Collection[str]) -> dict[str, CampaignFlags]:
    """The flags among some canonical timestamps, by campaign. An unknown campaign has none."""
    campaigns: dict[str, CampaignFlags] = defaultdict(CampaignFlags)
    if not flags.num_rows:
        return campaigns
    malicious = _among(flags["verdict"], ["malicious"])
    weighty = pc.and_(
        _among(flags["severity"], COVERING_SEVERITIES),
        _among(flags["relevance"], [str(relevance) for relevance in COVERING_RELEVANCES]),
    )
    flags = flags.append_column("malicious", malicious)
    flags = flags.append_column("covering", pc.and_(malicious, weighty))

    for counted in pc.value_counts(flags["campaign_id"].filter(malicious)).to_pylist():
        campaigns[counted["values"]].total_malicious = counted["counts"]
    for campaign_id, chain, step, narrative_step in _coverable(flags):
        campaigns[campaign_id].coverable.setdefault((chain, step), {})[narrative_step] = set()

    asked = flags.filter(_among(flags["timestamp"], timestamps))
    for campaign_id, timestamp, is_malicious in table_rows(
        asked.select(["campaign_id", "timestamp", "malicious"])
    ):
        campaign = campaigns[campaign_id]
        (campaign.malicious if is_malicious else campaign.neutral).add(timestamp)
    for campaign_id, chain, step, narrative_step, timestamp in table_rows(
        _coverings(asked, "timestamp")
    ):
        campaigns[campaign_id].coverable[chain, step][narrative_step].add(timestamp)
    return campaigns


def _coverings(flags: pa.Table, *more_columns: str) -> pa.Table:
    """Campaign, chain, step and narrative step, once for each flag that covers them."""
    place = ["campaign_id", "chain_index", "step_index"]
    covering = flags.select([*place, "narrative_steps", *more_columns]).filter(flags["covering"])
    narrative = covering["narrative_steps"]
    repeated = covering.drop_columns("narrative_steps").take(pc.list_parent_indices(narrative))
    return repeated.add_column(len(place), "narrative_step", pc.list_flatten(narrative))


def _coverable(flags: pa.Table) -> set[tuple[str, int, int, int]]:
    coverings = _coverings(flags)
    if not coverings.num_rows:
        return set()
    columns = [column.combine_chunks().dictionary_encode() for column in coverings.columns]
    values = [column.dictionary.to_pylist() for column in columns]
    shape = [len(each) for each in values]
    present: NDArray[np.bool_] = np.zeros(shape, dtype=bool)
    present[tuple(np.from_dlpack(column.indices).astype(np.intp) for column in columns)] = True
    return {
        tuple(each[code] for each, code in zip(values, codes, strict=True))
        for codes in np.argwhere(present).tolist()
    }


def _among(column: pa.ChunkedArray, texts: Collection[str]) -> pa.ChunkedArray:
    """Whether each value is one of these ASCII texts, read as the column's type."""
    offsets = np.cumsum([0, *map(len, texts)], dtype=np.int64)
    data = "".join(texts).encode("ascii")
    array = pa.LargeStringArray.from_buffers(len(texts), pa.py_buffer(offsets), pa.py_buffer(data))
    return pc.is_in(column, value_set=array.cast(column.type))
