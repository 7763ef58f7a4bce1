"""One campaign's scores, averaged over its rollouts."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from seclog_eval.core.answer_key import Step
from seclog_eval.hunt import metrics
from seclog_eval.hunt.metrics import CampaignFlags, Shares, Submission, mean, mean_shares


class Chain(NamedTuple):
    chain_index: int
    template: str


class CampaignScore(NamedTuple):
    """With no attack, `shares`, `tactics` and `chains` are empty."""

    shares: Shares
    tactics: dict[str, Shares]
    chains: dict[Chain, Shares]
    counts: dict[str, Fraction]


def score_campaign(
    steps: Sequence[Step], flags: CampaignFlags, submissions: Sequence[Submission]
) -> CampaignScore:
    """Score one submission for each rollout. A step of several tactics counts towards each."""
    tallies = [metrics.tally(submission, flags) for submission in submissions]
    every = []
    by_tactic: dict[str, list[Shares]] = defaultdict(list)
    by_chain: dict[Chain, list[Shares]] = defaultdict(list)
    for step in steps:
        coverable = flags.coverable.get((step.chain_index, step.step_index))
        if not coverable:
            continue
        shares = mean_shares([metrics.coverages(coverable.values(), t.found) for t in tallies])
        every.append(shares)
        by_chain[Chain(step.chain_index, step.template)].append(shares)
        for tactic in set(step.tactics):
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
            "total_flags": Fraction(flags.total_malicious),
        },
    )
