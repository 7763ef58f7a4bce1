"""The tables of a hunt result, for the terminal."""

from seclog_eval.core.text import count, fraction, metrics_table, span, table
from seclog_eval.hunt.metrics import PASS_MARK
from seclog_eval.hunt.scoring import COUNTS, GroupFigures, HuntResult


def hunt_tables(result: HuntResult) -> list[str]:
    blocks = [metrics_table(result, COUNTS)]
    if result["per_tactic"]:
        blocks += [
            _groups_table("tactic", result["per_tactic"]),
            f"A pass needs {float(PASS_MARK)} on every tactic. "
            f"On coverage_at_50: {_verdict(result['passed_at_50'])}. "
            f"On coverage: {_verdict(result['passed'])}.",
            _groups_table("chain", result["per_chain"]),
        ]
    if result["per_campaign"]:
        blocks.append(_campaigns_table(result))
    return blocks


def _verdict(passed: bool | None) -> str:
    return "passed" if passed else "not passed"


def _groups_table(title: str, groups: dict[str, GroupFigures]) -> str:
    rows = (
        (
            name,
            count(group["n_campaigns"]),
            fraction(group["metrics"]["coverage_at_50"]),
            span(group["intervals"].get("coverage_at_50")),
            fraction(group["metrics"]["coverage"]),
        )
        for name, group in groups.items()
    )
    return table((title, "campaigns", "coverage_at_50", "interval", "coverage"), rows)


def _campaigns_table(result: HuntResult) -> str:
    shares = ("coverage_at_50", "coverage", "precision")
    rows = []
    for campaign_id, campaign in result["per_campaign"].items():
        metrics = campaign["metrics"]
        rows.append(
            (
                campaign_id,
                *(fraction(metrics[name]) for name in shares),
                count(metrics["false_alarms"]),
                f"{count(metrics['n_flags_in_submitted'])}/{count(metrics['total_flags'])}",
            )
        )
    return table(("campaign", *shares, "false_alarms", "flags"), rows)
