import os

import pytest

from seclog_builder.core import tasks
from seclog_builder.core.tasks import Runner, Task
from seclog_eval.core.errors import UserError


def counted(folder, log, value):
    with log.open("a", encoding="utf-8") as file:
        file.write(".")
    if value < 0:
        raise UserError(f"bad {value}")
    (folder / "large").write_bytes(bytes(10_000))
    return value * 2


@pytest.fixture
def run(tmp_path):
    def run(*values):
        log = tmp_path / "log"
        log.write_bytes(b"")
        with Runner(tmp_path, workers=1) as runner:
            results = runner.run(
                [Task(counted, (log, each), (each,)) for each in values], "Testing"
            )
        return results, log.stat().st_size

    return run


def test_only_tasks_with_new_inputs_run(run):
    assert run(1, 2) == ([2, 4], 2)
    assert run(3, 2, 1) == ([6, 4, 2], 1)


def test_changed_code_runs_again(run, monkeypatch):
    run(1)
    monkeypatch.setattr(tasks, "_code_version", lambda: "other")
    assert run(1) == ([2], 1)


def test_all_faults_come_together_and_finished_work_is_kept(run):
    with pytest.raises(UserError, match="bad -1\nbad -2"):
        run(-1, 5, -2)
    assert run(5) == ([10], 0)


def test_a_moved_cache_is_not_trusted(tmp_path):
    task = Task(counted, (tmp_path / "log", 1), (1,))
    assert task.folder(tmp_path / "here").name != task.folder(tmp_path / "there").name


def test_work_that_was_cut_short_is_done_again(run, tmp_path):
    run(1)
    next(tmp_path.glob("tasks/*/result.pickle")).unlink()
    assert run(1) == ([2], 1)


def test_a_full_cache_drops_what_was_used_longest_ago(run, tmp_path, monkeypatch):
    run(1, 2)
    for path in tmp_path.glob("tasks/**/*"):
        os.utime(path, (0, 0))
    monkeypatch.setattr(tasks, "CACHE_LIMIT_BYTES", 25_000)
    run(2, 3)
    assert run(2, 3) == ([4, 6], 0)
    assert run(1) == ([2], 1)
