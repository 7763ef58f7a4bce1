"""Runs many conditions over grouped events.

Each distinct value of a column is scanned once, by one automaton that holds every rule's text
for that field. Sets of rows are Python integers, one bit a row, so a rule's logic is a few
integer operations. A missing field fails a test, and so passes its negation, as in Sigma.
"""

import ipaddress
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from ahocorasick_rs import BytesAhoCorasick
from numpy.typing import NDArray

from seclog_builder.hunt.groups import Group, Rows
from seclog_builder.hunt.sigma import conditions as tree
from seclog_builder.hunt.sigma.conditions import ANY_FIELD, END, START, Condition, Text

# Where to look when an event lacks the field that a rule names. Flat exports have no `Data`, the
# unnamed strings of a classic event, but their message is made from it.
_STAND_INS = {"providername": "sourcename", "computer": "hostname", "data": "message"}
_OPERATORS = {
    "LT": operator.lt,
    "LTE": operator.le,
    "GT": operator.gt,
    "GTE": operator.ge,
    "NEQ": operator.ne,
}


class _Needles:
    """Every text test on one field."""

    def __init__(self, tests: Iterable[Text]) -> None:
        users = defaultdict(list)
        for test in tests:
            for pattern in test.patterns:
                users[pattern.needle].append((test, pattern.confirm))
        self._users = list(users.values())
        self._automaton = BytesAhoCorasick(list(users))

    def search(self, values: pa.Array) -> dict[Text, list[int]]:
        """The positions of the values that pass each test."""
        holders = defaultdict(list)
        find = self._automaton.find_matches_as_indexes
        for position, value in enumerate(values.to_pylist()):
            if found := find(START + value.lower().encode() + END, overlapping=True):
                for needle in {match[0] for match in found}:
                    holders[needle].append(position)
        passed: dict[Text, list[int]] = defaultdict(list)
        for needle, positions in holders.items():
            for test, confirm in self._users[needle]:
                if confirm is None:
                    passed[test] += positions
                else:
                    confirmed = _regex_matches(values.take(positions), confirm)
                    passed[test] += np.array(positions)[confirmed].tolist()
        return passed


class _Column(NamedTuple):
    values: pa.Array
    codes: NDArray[np.int32]
    """Each row's position in `values`, or -1 where the field is missing."""

    def rows(self, positions: Any) -> int:
        chosen = np.zeros(len(self.values) + 1, dtype=np.bool_)
        chosen[:-1][positions] = True
        return _bits(chosen[self.codes])


class Matcher:
    def __init__(self, conditions: Sequence[Condition]) -> None:
        self._conditions = conditions
        self._scopes: dict[tuple[frozenset[str] | None, ...], list[int]] = defaultdict(list)
        tests = defaultdict(list)
        for index, condition in enumerate(conditions):
            scope = tuple(tree.required_values(condition, key) for key in ("channel", "eventid"))
            self._scopes[scope].append(index)
            for test in tree.texts(condition):
                tests[test.field].append(test)
        self._needles = {field: _Needles(each) for field, each in tests.items()}

    def match(self, groups: Iterable[Group]) -> dict[int, Rows]:
        """The ascending rows that each condition matches, by its index. Misses are left out."""
        found = defaultdict(list)
        for group in groups:
            evaluation = _Evaluation(group.table, self._needles)
            for (channels, event_ids), indices in self._scopes.items():
                if channels is not None and group.channel.lower() not in channels:
                    continue
                if event_ids is not None and group.event_id not in event_ids:
                    continue
                for index in indices:
                    if bits := evaluation.rows(self._conditions[index]):
                        found[index].append(group.rows[_mask(bits, len(group.rows))])
        return {index: np.sort(np.concatenate(found[index])) for index in sorted(found)}


class _Evaluation:
    """Conditions on one group, remembering the work done on each column."""

    def __init__(self, table: pa.Table, needles: dict[str, _Needles]) -> None:
        self._table, self._needles = table, needles
        self._all: int = (1 << table.num_rows) - 1
        self._names = {tree.field_key(name): name for name in table.column_names}
        self._columns: dict[str, _Column] = {}
        self._searched: dict[tuple[str, str], dict[Text, list[int]]] = {}

    def rows(self, condition: Condition) -> int:
        bits: int
        match condition:
            case Text(field):
                bits = 0
                for name in self._named(field):
                    if positions := self._search(field, name).get(condition):
                        bits |= self._column(name).rows(positions)
                return bits
            case tree.AllOf(parts):
                bits = self._all
                for part in parts:
                    if not (bits := bits & self.rows(part)):
                        break
                return bits
            case tree.AnyOf(parts):
                bits = 0
                for part in parts:
                    bits |= self.rows(part)
                return bits
            case tree.Not(part):
                return self._all & ~self.rows(part)
            case tree.Exists(field):
                return self._where(field, lambda values: slice(None))
            case tree.Regex(field, pattern):
                return self._where(field, lambda values: _regex_matches(values, pattern))
            case tree.Within(field, network):
                return self._each(field, lambda text: ipaddress.ip_address(text) in network)
            case tree.Compare(field, name, number):
                return self._each(field, lambda text: _OPERATORS[name](_number(text), number))
            case tree.SameAs(field, other):
                names = [*self._named(field), *self._named(other)]
                if len(names) != 2:
                    return 0
                same = pc.equal(*(pc.utf8_lower(self._table[n].cast(pa.string())) for n in names))
                return _bits(same.fill_null(False).to_numpy())

    def _named(self, field: str) -> Iterable[str]:
        if field == ANY_FIELD:
            return self._names.values()
        name = self._names.get(field) or self._names.get(_STAND_INS.get(field, ""))
        return (name,) if name else ()

    def _column(self, name: str) -> _Column:
        if name not in self._columns:
            encoded = self._table[name].combine_chunks().dictionary_encode()
            codes = encoded.indices.fill_null(-1).to_numpy()
            self._columns[name] = _Column(encoded.dictionary, codes)
        return self._columns[name]

    def _search(self, field: str, name: str) -> dict[Text, list[int]]:
        if (field, name) not in self._searched:
            self._searched[field, name] = self._needles[field].search(self._column(name).values)
        return self._searched[field, name]

    def _where(self, field: str, select: Callable[[pa.Array], Any]) -> int:
        bits = 0
        for column in map(self._column, self._named(field)):
            bits |= column.rows(select(column.values))
        return bits

    def _each(self, field: str, test: Callable[[str], bool]) -> int:
        def passes(text: str) -> bool:
            try:
                return test(text)
            except ValueError:  # Not an address or number.
                return False

        return self._where(
            field, lambda values: np.fromiter(map(passes, values.to_pylist()), np.bool_)
        )


def _regex_matches(values: pa.Array, pattern: str) -> Any:
    return pc.match_substring_regex(values, pattern).to_numpy(zero_copy_only=False)


def _number(text: str) -> float:
    return int(text, 16) if text[:2].lower() == "0x" else float(text)


def _bits(mask: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def _mask(bits: int, size: int) -> NDArray[np.bool_]:
    packed = np.frombuffer(bits.to_bytes((size + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").astype(np.bool_)
