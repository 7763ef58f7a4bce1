"""Sigma rules and catalog selectors, parsed by pySigma and tied to Windows log sources."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml
from sigma.exceptions import SigmaError
from sigma.pipelines.sysmon import sysmon_pipeline
from sigma.pipelines.windows import windows_logsource_pipeline
from sigma.processing.pipeline import ProcessingPipeline
from sigma.rule import SigmaDetections, SigmaRule

from seclog_builder.core.yaml_files import LOADER
from seclog_builder.hunt.sigma import conditions
from seclog_builder.hunt.sigma.conditions import Condition, UnsupportedRuleError

# Log sources that pySigma's pipelines leave unmapped, or map to the channel's display name.
_CHANNELS = {
    "file_access": "Microsoft-Windows-Kernel-File/Analytic",
    "file_rename": "Microsoft-Windows-Kernel-File/Analytic",
    "dns-client": "Microsoft-Windows-DNS-Client/Operational",
    "iis-configuration": "Microsoft-IIS-Configuration/Operational",
    "ldap": "Microsoft-Windows-LDAP-Client/Debug",
    "smbserver-connectivity": "Microsoft-Windows-SMBServer/Connectivity",
}


@dataclass(frozen=True)
class Rule:
    rule_id: str
    title: str
    level: str
    author: str
    condition: Condition

    @property
    def is_severe(self) -> bool:
        return self.level in ("high", "critical")


class SkippedRule(NamedTuple):
    rule_id: str
    title: str
    reason: str


def compile_rules(texts: Mapping[str, str]) -> list[Rule | SkippedRule]:
    """One result for each rule file, given by path."""
    return [_compile_rule(path, text) for path, text in texts.items()]


def compile_detection(detection: Mapping[str, Any]) -> Condition:
    """Raises `ValueError` for a detection that is not valid Sigma or cannot be run."""
    try:
        return _condition(SigmaDetections.from_dict(dict(detection)))
    except (SigmaError, UnsupportedRuleError) as error:
        raise ValueError(str(error)) from None


def _compile_rule(path: str, text: str) -> Rule | SkippedRule:
    rule_id = title = path
    try:
        document = yaml.load(text, LOADER)
        rule_id, title = str(document.get("id", path)), str(document.get("title", path))
        rule = SigmaRule.from_dict(document)
        source = rule.logsource.service or rule.logsource.category
        if source in _CHANNELS:
            scope = compile_detection({"in": {"Channel": _CHANNELS[source]}, "condition": "in"})
            condition: Condition = conditions.AllOf((scope, _condition(rule.detection)))
        else:
            _pipeline().apply(rule)
            condition = _condition(rule.detection)
        if source and conditions.required_values(condition, "channel") is None:
            raise UnsupportedRuleError(f"its log source, {source}, has no known channel")
    except (SigmaError, UnsupportedRuleError, yaml.YAMLError) as error:
        return SkippedRule(rule_id, title, str(error))
    return Rule(rule_id, title, str(rule.level), rule.author or "", condition)


def _condition(detections: SigmaDetections) -> Condition:
    return conditions.any_of(
        [conditions.convert(each.parsed) for each in detections.parsed_condition]
    )


@functools.cache
def _pipeline() -> ProcessingPipeline:
    pipeline: ProcessingPipeline = sysmon_pipeline() + windows_logsource_pipeline()
    return pipeline
