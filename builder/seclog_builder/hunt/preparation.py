"""One task for each recording: label it, and cut it into what campaigns use."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from seclog_bench import file_sha256
from seclog_builder.core.seeding import digest
from seclog_builder.core.tasks import Runner, Task, save
from seclog_builder.hunt.activity.programs import Programs, collect_programs
from seclog_builder.hunt.campaigns.labs import read_labs
from seclog_builder.hunt.campaigns.planning import Procedure
from seclog_builder.hunt.campaigns.stock import Stock
from seclog_builder.hunt.catalog.entry import entry_path, read_entry
from seclog_builder.hunt.catalog.labelling import examine, label
from seclog_builder.hunt.detection import CompiledRules
from seclog_builder.hunt.recordings.normalise import read_recording
from seclog_builder.sources import Source
from seclog_eval.core.errors import UserError


class Stored(NamedTuple):
    path: Path
    digest: str
    """Changes when the content does, so that only the campaigns that use it are rebuilt."""


class Prepared(NamedTuple):
    procedure: Procedure
    attack: Stored
    benign: Stored
    programs: Programs
    verdicts: dict[str, int]


class Catalog(NamedTuple):
    prepared: dict[str, Prepared]
    left_out: dict[str, str]
    """The reason, for each recording that is no procedure."""


def prepare(recordings: Mapping[str, Source], rules: CompiledRules, runner: Runner) -> Catalog:
    # The largest first, so that no worker is left with one at the end.
    names = sorted(recordings, key=lambda name: -recordings[name].path.stat().st_size)
    tasks = []
    for name in names:
        source, entry = recordings[name], entry_path(name)
        inputs = (name, source.sha256, file_sha256(entry), rules.digest)
        tasks.append(Task(_prepare, (source, entry, rules, digest(inputs)), inputs))
    results = dict(sorted(zip(names, runner.run(tasks, "Labelling recordings"), strict=True)))
    return Catalog(
        {name: result for name, result in results.items() if isinstance(result, Prepared)},
        {name: result for name, result in results.items() if isinstance(result, str)},
    )


def _prepare(
    folder: Path, source: Source, path: Path, rules: CompiledRules, key: str
) -> Prepared | str:
    entry = read_entry(path)
    if entry.left_out:
        return entry.left_out
    known = {*read_labs().users, "administrator"}
    if unknown := [
        each for each in (entry.user, entry.target_user) if each and each.lower() not in known
    ]:
        raise UserError(
            *(f"{path}: {user} is not among the users in labs.yaml" for user in unknown)
        )
    examined = examine(read_recording(source.path), rules.read() if rules.path else None)
    flags = label(entry, path, examined)
    stock = Stock(entry, examined, flags)
    attack, benign = stock.attack(), stock.benign()
    lent = [unit.times for unit in benign.units]
    return Prepared(
        stock.procedure(attack),
        Stored(save(attack, folder / "attack.pickle"), key),
        Stored(save(benign, folder / "benign.pickle"), digest(source.sha256, lent)),
        collect_programs(examined.recording, examined.links),
        dict(Counter(flag.verdict for flag in flags)),
    )
