"""Prints what strategies that read no evidence score on a release's `windows`.

python tests/benchmarks/blind_windows.py [RELEASE]
"""

import json
import re
import sys
from collections import Counter
from datetime import datetime

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from seclog_eval.core.release import Release

SHAPE = ("id", "position", "edge count", "prompt length", "evidence length", "time span", "sources")


def read(release, split):
    rows = release.read(
        "windows", split, ["sample_id", "messages", "evidence", "stage"]
    ).to_pylist()
    scenarios = release.read("references", split, ["scenario"])["scenario"].to_pylist()
    for position, (row, scenario) in enumerate(zip(rows, scenarios, strict=True)):
        evidence = json.loads(row["evidence"])
        edges = evidence["selected_spine"]
        first, last = (datetime.fromisoformat(edges[at]["timestamp"]) for at in (0, -1))
        row["scenario"], row["text"] = scenario, row["messages"][1]["content"]
        row["relations"] = Counter(edge["relation"] for edge in edges)
        lines = row["text"].partition("Edges:\n")[2].splitlines()[:-2]
        row["rim_words"] = " ".join(
            f"{side}_{word}"
            for side, part in (("first", lines[:3]), ("last", lines[-3:]))
            for word in re.findall(r"[A-Za-z_]+", " ".join(part))
        )
        row["rims"] = {f"{at} {edges[at]['relation']}": 1 for at in (0, 1, -2, -1)}
        row["shape"] = [
            int(row["sample_id"][2:], 16),
            position / len(rows),
            len(edges),
            len(row["text"]),
            len(row["evidence"]),
            (last - first).total_seconds(),
            sum(evidence["source_coverage"].values()),
        ]
    return rows


def scores(model, features, train, test):
    """Accuracy when trained on `train`, and when cross-validated within `test` by scenario."""
    truth = np.array([row["stage"] for row in test])
    model.fit([features(row) for row in train], [row["stage"] for row in train])
    inputs, groups = [features(row) for row in test], [row["scenario"] for row in test]
    folds = GroupKFold(min(5, len(set(groups))))
    within = cross_val_predict(model, inputs, truth, groups=groups, cv=folds)
    return np.mean(model.predict(inputs) == truth), np.mean(within == truth)


def trees():
    return HistGradientBoostingClassifier(random_state=0)


def words(pattern):
    vectorizer = TfidfVectorizer(token_pattern=pattern, min_df=2, sublinear_tf=True)
    return make_pipeline(vectorizer, LogisticRegression(C=10, max_iter=1000))


def near_repeats(splits):
    """The greatest overlap, in runs of five words, of a test window with one of another split."""
    vectorizer = TfidfVectorizer(
        token_pattern="[A-Za-z_]+", ngram_range=(5, 5), binary=True, use_idf=False, norm=None
    )
    others = [row for name, rows in splits.items() if name != "test" for row in rows]
    edges = [re.split("Edges:\n", row["text"])[1] for row in splits["test"] + others]
    matrix = vectorizer.fit_transform(edges)
    test, rest = matrix[: len(splits["test"])], matrix[len(splits["test"]) :]
    shared = (test @ rest.T).toarray()
    return (shared / (test.sum(axis=1).A + rest.sum(axis=1).A.T - shared)).max()


def main(dataset=None):
    release = Release.open(dataset)
    splits = {split: read(release, split) for split in release.splits("windows")}
    strategies = [
        *(
            (name, 0.32, trees(), lambda row, at=at: [row["shape"][at]])
            for at, name in enumerate(SHAPE)
        ),
        ("all of these", 0.32, trees(), lambda row: row["shape"]),
        (
            "counts of relations",
            0.45,
            make_pipeline(DictVectorizer(sparse=False), trees()),
            lambda row: row["relations"],
        ),
        (
            "relations at both ends",
            0.45,
            make_pipeline(DictVectorizer(sparse=False), trees()),
            lambda row: row["rims"],
        ),
        ("bag of words", 0.55, words(r"\b\w\w+\b"), lambda row: row["text"]),
        (
            "bag of words and symbols",
            0.55,
            words(r"[A-Za-z_]+|%\w\w|[^\w\s]"),
            lambda row: row["text"],
        ),
        ("words at both ends", 0.55, words(r"\w+"), lambda row: row["rim_words"]),
    ]
    print(f"{'strategy':28}{'from train':>12}{'within test':>13}{'limit':>7}")
    for name, limit, model, features in strategies:
        trained, within = scores(model, features, splits["train"], splits["test"])
        print(f"{name:28}{trained:12.3f}{within:13.3f}{limit:7.2f}")
    print(f"greatest overlap across splits (Jaccard): {near_repeats(splits):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
