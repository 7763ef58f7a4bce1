"""What strategies that read no log score on a release's hunts.

Usage: python tests/benchmarks/blind_hunts.py [RELEASE] [--split test|linux]
"""

import argparse
import hashlib
import random
import re
from collections import Counter, defaultdict

import numpy as np
import orjson
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

import cyber_defense
import seclog_eval
from seclog_eval.core.release import Release

SYSMON = "Microsoft-Windows-Sysmon/Operational"
# Far more than any strategy submits before its 50th false alarm.
LONGEST = 30_000
SAMPLED_PER_CLASS = 60
FEATURES = {
    "row order": [0],
    "microsecond digits": [1, 2, 3, 4],
    "GUID shape": [5, 6, 7],
    "fields present": [8, 9],
}
LINUX_FEATURES = {name: at for name, at in FEATURES.items() if name != "GUID shape"} | {
    "pid and port digits": [10, 11, 12, 13]
}


def rarest_first(events, key):
    counts = Counter(map(key, events))
    return sorted(events, key=lambda event: counts[key(event)])


def shuffled(events):
    return random.Random(0).sample(events, len(events))


def after_gaps(events):
    """Each host's events that end its longest silences."""
    last, gaps = {}, []
    for event in events:
        time = np.datetime64(event["TimeCreated"][:-1])
        gaps.append(time - last.get(event["Hostname"], time))
        last[event["Hostname"]] = time
    return [events[row] for row in np.argsort(gaps, kind="stable")[::-1]]


def orders(events):
    yield "random", shuffled(events)
    yield "everything", events
    seconds = Counter(event["TimeCreated"][:19] for event in events)
    yield "bursts", sorted(events, key=lambda event: -seconds[event["TimeCreated"][:19]])
    yield "rarest hosts", rarest_first(events, lambda event: event["Hostname"])
    yield "first after a gap", after_gaps(events)
    created = [e for e in events if e["EventID"] == "1" and e["Channel"] in (SYSMON, "audit")]
    yield "processes, in time order", created
    yield "processes, reversed", created[::-1]
    yield "processes, shuffled", shuffled(created)
    yield "processes, rarest command", rarest_first(created, lambda e: e["CommandLine"])
    yield "processes, rarest image", rarest_first(created, lambda e: e["Image"].lower())
    yield "rarest event types", rarest_first(events, lambda e: (e["Channel"], e["EventID"]))
    if connected := [e for e in events if "ClientIp" in e]:
        yield "rarest clients", rarest_first(connected, lambda e: e["ClientIp"])
        yield "rarest paths", rarest_first([e for e in events if "Path" in e], lambda e: e["Path"])


def code(text):
    return hashlib.sha256(text.encode()).digest()[0]


def features(event, position):
    fraction = event["TimeCreated"][20:26]
    guid = event.get("ProcessGuid") or event.get("SourceProcessGuid") or event.get("LogonGuid", "")
    pid, port = event.get("ProcessId", ""), event.get("ClientPort", "")
    return [
        position,
        int(fraction[:3]),
        int(fraction[3:]),
        int(fraction[2]),
        int(fraction[5]),
        len(guid),
        sum(map(str.isupper, guid)),
        code(re.sub(r"[0-9a-f]", "x", guid[:25]) + re.sub(r"[1-9a-f]", "x", guid[25:33])),
        len(event),
        code(",".join(event)),
        code(pid[-1:]),
        code(pid[-2:-1]),
        code(port[:2]),
        code(port[-1:]),
    ]


def sample(events, flags, procedures, samples):
    """Equally many malicious and benign events of each type, so that the type says nothing."""
    by_type = defaultdict(lambda: ([], []))
    for row, event in enumerate(events):
        flag = flags.get(event["TimeCreated"])
        if flag is None or flag["verdict"] == "malicious":
            by_type[event["Channel"], event["EventID"]][flag is not None].append(row)
    rng = random.Random(0)
    for kind, classes in by_type.items():
        size = min(*map(len, classes), SAMPLED_PER_CLASS)
        for rows in classes:
            for row in rng.sample(rows, size):
                flag = flags.get(events[row]["TimeCreated"])
                # A release does not say which recording a benign event is from.
                group = (
                    procedures[flag["chain_index"], flag["step_index"]]
                    if flag
                    else events[row]["Hostname"]
                )
                samples[kind].append((features(events[row], row / len(events)), bool(flag), group))


def aurocs(samples, feature_sets):
    pooled = defaultdict(list)
    for kind, rows in samples.items():
        pooled[kind[1] if len(rows) >= 200 else "rare types"] += rows
    for name, columns in feature_sets.items():
        scores = {}
        for kind, rows in pooled.items():
            values, labels, groups = map(np.array, zip(*rows, strict=True))
            model = HistGradientBoostingClassifier(max_iter=30, max_depth=3, random_state=0)
            folds = GroupKFold(5)
            chances = cross_val_predict(
                model, values[:, columns], labels, groups=groups, cv=folds, method="predict_proba"
            )
            scores[kind] = roc_auc_score(labels, chances[:, 1])
        mean = np.average(list(scores.values()), weights=[len(rows) for rows in pooled.values()])
        worst = max(scores, key=scores.get)
        print(f"{name:28} AUROC {mean:.3f}, at most {scores[worst]:.3f} (event {worst})")


def main(folder, split):
    release = Release.open(folder)
    flags, procedures, alerts = defaultdict(dict), defaultdict(dict), defaultdict(list)
    for flag in release.read("flags", split).to_pylist():
        flags[flag["campaign_id"]][flag["timestamp"]] = flag
    for step in release.read("steps", split).to_pylist():
        # A Linux procedure is named `scenario/attack`.
        recording = step["procedure"].partition("/")[0]
        procedures[step["campaign_id"]][step["chain_index"], step["step_index"]] = recording
    has_alerts = split in release.splits("alerts")
    for alert in release.read("alerts", split).to_pylist() if has_alerts else ():
        if alert["level"] in ("high", "critical"):
            alerts[alert["campaign_id"]].append(alert["timestamp"])
    predictions, samples = defaultdict(list), defaultdict(list)
    for campaign in release.read("campaigns", split)["campaign_id"].to_pylist():
        rows = cyber_defense.load("events", dataset=release.name, campaign_id=campaign, split=split)
        events = [orjson.loads(line) for line in rows.data["raw_json"].to_pylist()]
        submissions = {
            name: [event["TimeCreated"] for event in order[:LONGEST]]
            for name, order in orders(events)
        }
        if has_alerts:
            submissions["Sigma, high and critical"] = alerts[campaign]
        for name, timestamps in submissions.items():
            predictions[name].append({"campaign_id": campaign, "submitted_timestamps": timestamps})
        sample(events, flags[campaign], procedures[campaign], samples)
    for name, rows in predictions.items():
        score = seclog_eval.score(rows, folder)["metrics"]["coverage_at_50"]
        print(f"{name:28} coverage_at_50 {score:.3f}")
    aurocs(samples, LINUX_FEATURES if split == "linux" else FEATURES)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--split", choices=("test", "linux"), default="test")
    main(**vars(parser.parse_args()))
