"""A rule's condition as a small picklable tree, made from what pySigma parsed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from sigma import conditions as parsed
from sigma import types

# Bytes that UTF-8 never uses mark a value's ends, so that `startswith`, `endswith` and equality
# are all substring searches and one automaton finds them together.
START, END = b"\xfe", b"\xff"
ANY_FIELD = "*"

_RE2_FLAGS = {"IGNORECASE": "i", "MULTILINE": "m", "DOTALL": "s"}


class UnsupportedRuleError(Exception):
    """The rule is valid Sigma that this matcher cannot run."""


@dataclass(frozen=True, slots=True)
class Pattern:
    needle: bytes
    """Lower-case text that every matching value holds."""
    confirm: str | None = None
    """A regular expression, when holding the needle is not enough."""


# Leaves compare by identity, which makes them cheap keys.
@dataclass(frozen=True, slots=True, eq=False)
class Text:
    field: str
    patterns: tuple[Pattern, ...]


@dataclass(frozen=True, slots=True)
class Regex:
    field: str
    pattern: str


@dataclass(frozen=True, slots=True)
class Exists:
    field: str


@dataclass(frozen=True, slots=True)
class Within:
    field: str
    network: IPv4Network | IPv6Network


@dataclass(frozen=True, slots=True)
class Compare:
    field: str
    operator: str
    number: float


@dataclass(frozen=True, slots=True)
class SameAs:
    field: str
    other: str


@dataclass(frozen=True, slots=True)
class Not:
    part: "Condition"


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Condition", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Condition", ...]


Condition = Text | Regex | Exists | Within | Compare | SameAs | Not | AllOf | AnyOf


def field_key(name: str) -> str:
    """Rules and collectors disagree on the case and punctuation of field names."""
    return re.sub(r"[\W_]", "", name).lower()


def convert(node: Any) -> Condition:
    match node:
        case parsed.ConditionAND():
            parts = [convert(part) for part in node.args]
            # Text is looked up, not computed, so it goes first and spares the rest.
            return AllOf(tuple(sorted(parts, key=lambda part: not isinstance(part, Text))))
        case parsed.ConditionOR():
            return any_of([convert(part) for part in node.args])
        case parsed.ConditionNOT():
            return Not(convert(node.args[0]))
        case parsed.ConditionFieldEqualsValueExpression():
            return _test(field_key(node.field), node.value)
        case parsed.ConditionValueExpression():
            return _test(ANY_FIELD, node.value)
    raise UnsupportedRuleError("its condition selects nothing")


def any_of(parts: list[Condition]) -> Condition:
    patterns: dict[str, list[Pattern]] = defaultdict(list)
    others: list[Condition] = []
    for part in parts:
        if isinstance(part, Text):
            patterns[part.field] += part.patterns
        else:
            others.append(part)
    merged = [*(Text(field, tuple(found)) for field, found in patterns.items()), *others]
    return merged[0] if len(merged) == 1 else AnyOf(tuple(merged))


def texts(condition: Condition) -> Iterator[Text]:
    match condition:
        case Text():
            yield condition
        case Not(part):
            yield from texts(part)
        case AllOf(parts) | AnyOf(parts):
            for part in parts:
                yield from texts(part)


def required_values(condition: Condition, field: str) -> frozenset[str] | None:
    """The lower-case values of `field` that the condition confines a match to, if it does."""
    match condition:
        case Text(name, patterns) if name == field:
            if all(each.needle[:1] + each.needle[-1:] == START + END for each in patterns):
                return frozenset(each.needle[1:-1].decode() for each in patterns)
        case AllOf(parts) | AnyOf(parts):
            each = [required_values(part, field) for part in parts]
            known = [values for values in each if values is not None]
            if known and isinstance(condition, AllOf):
                return frozenset.intersection(*known)
            if known and len(known) == len(each):
                return frozenset.union(*known)
    return None


def _test(field: str, value: Any) -> Condition:
    match value:
        case types.SigmaExpansion():
            return any_of([_test(field, each) for each in value.values])
        case types.SigmaString():
            return _string(field, list(value.s), isinstance(value, types.SigmaCasedString))
        case types.SigmaTimestampPart():
            pass
        case types.SigmaNumber() | types.SigmaBool():
            return _string(field, [str(value)], cased=False)
        case _ if field == ANY_FIELD:
            pass
        case types.SigmaNull():
            return Not(Exists(field))
        case types.SigmaExists():
            return Exists(field) if value.exists else Not(Exists(field))
        case types.SigmaRegularExpression():
            flags = "".join(sorted(_RE2_FLAGS[flag.name] for flag in value.flags))
            return Regex(field, _checked(f"(?{flags}:{value.regexp})"))
        case types.SigmaCIDRExpression():
            return Within(field, value.network)
        case types.SigmaCompareExpression():
            return Compare(field, value.op.name, value.number.number)
        case types.SigmaFieldReference() if not (value.starts_with or value.ends_with):
            return SameAs(field, field_key(value.field))
    raise UnsupportedRuleError(f"it uses a {type(value).__name__} value that is not supported")


def _string(field: str, parts: list[Any], cased: bool) -> Condition:
    star = types.SpecialChars.WILDCARD_MULTI
    if any(isinstance(part, types.Placeholder) for part in parts):
        raise UnsupportedRuleError("it has a placeholder that only a site can fill in")
    if field == ANY_FIELD:
        parts = [star, *parts, star]
    if parts and all(part is star for part in parts):
        return Exists(field)
    runs = [START]
    for part in parts:
        if isinstance(part, str):
            runs[-1] += part.lower().encode()
        else:
            runs.append(b"")
    runs[-1] += END
    literals = [run for run in runs if run not in (b"", START, END)]
    if len(literals) == 1 and not cased and types.SpecialChars.WILDCARD_SINGLE not in parts:
        return Text(field, (Pattern(literals[0]),))
    body = "".join(
        re.escape(part) if isinstance(part, str) else ".*" if part is star else "."
        for part in parts
    )
    confirm = f"(?s{'' if cased else 'i'})^{body}$"
    return Text(field, (Pattern(max(literals, key=len, default=START), confirm),))


def _checked(pattern: str) -> str:
    try:
        pc.match_substring_regex(pa.array([""]), pattern)
    except pa.ArrowInvalid as error:
        raise UnsupportedRuleError(f"RE2 cannot run its regular expression: {error}") from None
    return pattern
