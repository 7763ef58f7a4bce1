import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import scored_release
import seclog_eval
from scored_release import GOLD, answer, at, hunt, jsonl
from seclog_builder.cli.main import main

WINDOWS = [answer(name, "result") for name in GOLD]
HUNT = [hunt("c1", [at(1), "soon", at(6)]), hunt("c2", [at(20)])]


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    out = tmp_path_factory.mktemp("score") / "release"
    scored_release.write(out)
    return out


@pytest.fixture
def arguments(dataset, tmp_path):
    def save(rows):
        (tmp_path / "run.jsonl").write_text(jsonl(rows), encoding="utf-8")
        return ["score", str(tmp_path / "run.jsonl"), "--dataset", str(dataset)]

    return save


@pytest.mark.parametrize("rows", [WINDOWS[1:], HUNT[:1]])
def test_json_is_the_result_and_warnings_go_to_stderr(arguments, dataset, rows):
    run = CliRunner().invoke(main, [*arguments(rows), "--json"])
    assert json.loads(run.stdout) == seclog_eval.score(rows, dataset)
    assert "1 row missing and counted as wrong" in run.stderr


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        (WINDOWS, ["accuracy 0.250 0.250 to 0.250", "preparation 0 0 2 0 0 0", "No grounding: "]),
        (HUNT, ["coverage_at_50 0.750 0.500 to 1.000", "c1 0.500 0.500 0.667 1 2/8", "not passed"]),
        ([hunt("q1", [at(1)], subset=True)], ["false_alarms 1", "no attack", "declared subset"]),
        ([hunt("c1", [], subset=True, status="provider_error")], ["partial run: 1 row"]),
        ([answer("a0", status="provider_error")], ["failed on every row", "only an excerpt"]),
    ],
)
def test_the_report(arguments, rows, lines):
    run = CliRunner().invoke(main, arguments(rows))
    assert run.exit_code == 0
    for line in lines:
        assert line in " ".join(run.stdout.split())


def test_a_models_name_stays_text(arguments):
    run = CliRunner().invoke(main, arguments([answer("w0", model="\x1b[2J[b]\ud800")]), color=True)
    assert r"model \x1b[2J[b]\ud800" in run.stdout


def test_faults_exit_2_with_no_result(arguments):
    run = CliRunner().invoke(main, arguments([*WINDOWS, answer("x"), answer("w0")]))
    assert (run.exit_code, run.stdout, run.stderr.count("run.jsonl, line ")) == (2, "", 2)


def test_an_absent_file(tmp_path):
    run = CliRunner().invoke(main, ["score", str(tmp_path / "absent.jsonl")])
    assert run.exit_code == 2
    assert "absent.jsonl: No such file" in run.stderr


@pytest.mark.parametrize("rows", [WINDOWS, HUNT, [hunt("c1", [])], [hunt("q1", ["é"])]])
def test_scoring_imports_nothing_heavy(arguments, rows):
    code = (
        "import sys; from seclog_builder.cli.main import main; "
        "main(standalone_mode=False); print(*sys.modules)"
    )
    command = [sys.executable, "-c", code, *arguments(rows)]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    modules = set(output.splitlines()[-1].split())
    assert "seclog_eval.summary" in modules
    assert not modules & {"datasets", "pandas", "huggingface_hub", "pydantic", "sigma"}
