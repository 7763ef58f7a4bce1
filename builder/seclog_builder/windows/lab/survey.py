"""What a scenario's recordings can give: its windows, and the faults of its marks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from seclog_builder.core.seeding import seeded
from seclog_builder.lab.truth import Known
from seclog_builder.windows.lab.crops import Crops, find_crops
from seclog_builder.windows.lab.doubts import Routine
from seclog_builder.windows.lab.episodes import Episode, find_episodes, show_recording
from seclog_builder.windows.lab.selection import Cut, choose_sets

# Now and then an attack misfires, or a message is cut where its mark stood.
_LEAST_AS_DECLARED = 0.8


class Survey(NamedTuple):
    episodes: list[Episode]
    sets: Iterator[list[Cut]]
    doubts: Counter[str]
    faults: list[str]


def survey(recordings: Sequence[Known]) -> Survey:
    episodes: list[Episode] = []
    crops: list[Crops] = []
    doubts: Counter[str] = Counter()
    for known in recordings:
        shown = show_recording(known)
        routine = Routine(shown)
        for episode in find_episodes(known, shown):
            episodes.append(episode)
            # The driver's knowledge checks the procedure: where they differ, no window is cut.
            if episode.facts.stage == declared_stage(episode):
                crops += find_crops(episode, routine, doubts)
    sets = choose_sets(crops, seeded(recordings[0].journal.scenario, "windows"))
    return Survey(episodes, sets, doubts, list(_faults(episodes)))


def declared_stage(episode: Episode) -> str:
    """How far the scenario says that the whole attack gets."""
    if not episode.known.journal.weak or not episode.marks.operation:
        return "preparation"
    return "result" if episode.marks.consequence else "execution"


def _faults(episodes: list[Episode]) -> Iterator[str]:
    outcomes: dict[tuple[str, str, str], Counter[str | None]] = defaultdict(Counter)
    for each in episodes:
        outcomes[each.known.name, each.action.name, declared_stage(each)][each.facts.stage] += 1
    for (recording, attack, declared), stages in sorted(outcomes.items()):
        if stages[declared] < _LEAST_AS_DECLARED * stages.total():
            read = ", ".join(
                f"{stage or 'no attack (its sign does not show)'} {n} times"
                for stage, n in stages.items()
            )
            yield f"{recording}: {attack} should reach {declared}, but reads as {read}"
