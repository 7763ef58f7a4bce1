import re

import pytest
from huggingface_hub import DatasetCard

import seclog_cards
from seclog_builder.release import HuntFacts
from seclog_builder.release.layout import SCHEMAS
from seclog_builder.sources import LeftOut, Sources
from tiny_release import campaign, windows, write


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    out = tmp_path_factory.mktemp("card")
    hunt = HuntFacts(
        events_by_origin={"test": {"attack_recordings": 4, "replayed": 3, "generated": 1}},
        procedures_total=112,
        procedures_left_out={"odd_one": "a | b\n<script>*x* \x1b[2J"},
        sigma_rules_run=2400,
        sigma_rules_skipped=[{"rule_id": "r2", "title": "Skipped", "reason": "lookahead"}],
        sigma_changes=[{"procedure": "p", "rule_id": "r3", "title": "T", "lost": 2, "gained": 0}],
    )
    write(
        out,
        hunt=hunt,
        pins=Sources(out, out).pins,
        excerpts=["windows_216"],
        left_out=[LeftOut("Two recordings", "not in the mirror", "Save them.")],
    )
    return DatasetCard.load(out / "README.md")


def test_the_header_has_one_default_and_no_empty_split(card):
    configs = {config["config_name"]: config for config in card.data["configs"]}
    assert [name for name in configs if configs[name].get("default")] == ["windows_216"]
    assert [files["split"] for files in configs["events"]["data_files"]] == ["test", "clean"]
    assert [files["split"] for files in configs["flags"]["data_files"]] == ["test"]
    assert len({config["description"] for config in configs.values()}) == 7


@pytest.mark.parametrize(
    "text",
    [
        "| `events` | `test` | 10 |",
        "| `windows_216` | `test` | 0 | 1 | 1 | 0 |",
        "| `test` | 1 | 4 | 2 | 33.3% |",
        "| `test` | 4 | 3 | 1 | 12.5% |",
        "`windows_216` is an excerpt",
        "- Two recordings: not in the mirror. Save them.",
        r"| odd_one | a \| b \<script\>\*x\* \[2J |",
        "| Skipped (r2) | lookahead |",
        "| p | T (r3) | 2 | 0 |",
        "| A. Author | 1 |",
        "Copyright (c) 2021 Open Threat Research Forge",
        "SecLog contributors, who labelled it",
        "at `d9d40ef123d2`",
        "The catalog is model-labelled",
        "not comparable",
    ],
)
def test_the_card_states(card, text):
    assert text in card.text


def test_the_card_speaks_only_of_what_is_there(tmp_path):
    texts = {}
    for name, tables in {"windows": windows(), "hunt": campaign("c1")}.items():
        write(tmp_path / name, tables)
        texts[name] = DatasetCard.load(tmp_path / name / "README.md").text
    assert not re.search("OTRF|Sigma|## Hunt|excerpt|incomplete", texts["windows"])
    assert not re.search("windows_216|## Windows", texts["hunt"])


def test_every_column_is_described():
    described = {name: list(table.columns) for name, table in seclog_cards.read_fields().items()}
    assert described == {name: schema.names for name, schema in SCHEMAS.items()}
