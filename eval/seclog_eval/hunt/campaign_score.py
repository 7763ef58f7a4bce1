"""One campaign's scores, averaged over its rollouts."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from seclog_eval.core.answer_key import CampaignKey
from seclog_eval.hunt import metrics
from seclog_eval.hunt.metrics import Shares, mean, mean_shares


class Chain(NamedTuple):
    chain_index: int
    template: str


class CampaignScore(NamedTuple):
    """With no attack, `shares`, `tactics` and `chains` are empty."""

    shares: Shares
    tactics: dict[str, Shares]
    chains: dict[Chain, Shares]
    counts: dict[str, Fraction]


def score_campaign(key: CampaignKey, submissions: Sequence[Sequence[str]]) -> CampaignScore:
    """Score one submission for each rollout. A step of several tactics counts towards each."""
    malicious = {flag.timestamp for flag in key.malicious}
    tallies = [metrics.tally(submitted, malicious, key.neutral) for submitted in submissions]
    every = []
    by_tactic: dict[str, list[Shares]] = defaultdict(list)
    by_chain: dict[Chain, list[Shares]] = defaultdict(list)
    for instance in metrics.instances(key):
        shares = mean_shares([metrics.coverages(instance, tally.found) for tally in tallies])
        every.append(shares)
        by_chain[Chain(instance.step.chain_index, instance.step.template)].append(shares)
        for tactic in set(instance.step.tactics):
            by_tactic[tactic].append(shares)

    tactics = {tactic: mean_shares(by_tactic[tactic]) for tactic in sorted(by_tactic)}
    overall = mean_shares(every)
    if tactics:
        overall["tactic_coverage"] = mean([shares["coverage"] for shares in tactics.values()])
    return CampaignScore(
        shares=overall,
        tactics=tactics,
        chains={chain: mean_shares(shares) for chain, shares in by_chain.items()},
        counts={
            "false_alarms": mean([tally.false_alarms for tally in tallies]),
            "n_unparseable": mean([tally.unparseable for tally in tallies]),
            "n_neutral_in_submitted": mean([tally.neutral for tally in tallies]),
            "n_flags_in_submitted": mean([len(tally.found) for tally in tallies]),
            "total_flags": Fraction(len(malicious)),
        },
    )
