"""Pure tasks, run in parallel and cached by the digest of their inputs and of the code."""

import functools
import gc
import importlib.metadata
import multiprocessing
import os
import pickle
import shutil
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType
from typing import Any, Generic, Self, TypeVar

from filelock import FileLock
from tqdm import tqdm

import cyber_defense
import seclog_bench
import seclog_builder
import seclog_eval
from seclog_builder.core.seeding import digest
from seclog_eval.core.errors import UserError

Result = TypeVar("Result")

CACHE_LIMIT_BYTES = 4 * 2**30
# A result that was used this recently may belong to a build that is still running.
_IN_USE_SECONDS = 3600
_RESULT = "result.pickle"
_NOT_CODE = ("hunt/catalog/entries", "lab/recordings", "lab/scenarios", "lab/servers")
_LIBRARIES = ("dpkt", "pyarrow", "pysigma", "pysigma-pipeline-sysmon", "pysigma-pipeline-windows")


@dataclass(frozen=True)
class Task(Generic[Result]):
    function: Callable[..., Result]
    """Called with a folder of its own for large outputs, then `arguments`."""
    arguments: tuple[Any, ...]
    inputs: tuple[object, ...]
    """Everything that the result depends on, as values that `digest` takes."""

    def folder(self, root: Path) -> Path:
        # Results hold paths, so they are good only in the cache where they were made.
        key = digest(self.function.__qualname__, self.inputs, _code_version(), str(root))
        return root / key[:32]


class Runner:
    """Runs tasks on up to `workers` processes, which it starts only when there is work."""

    def __init__(self, cache: Path, workers: int | None = None) -> None:
        self._root = cache / "tasks"
        # Each worker needs about a gigabyte, so more than a few are used only on request.
        self._workers = workers or min(os.cpu_count() or 1, 4)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        self._root.mkdir(parents=True, exist_ok=True)
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        if error is None:
            self._prune()

    def run(self, tasks: Sequence[Task[Result]], title: str) -> list[Result]:
        """Results in the order of the tasks. The faults of all tasks are raised together."""
        results = [task.folder(self._root) / _RESULT for task in tasks]
        pending = [task for task, path in zip(tasks, results, strict=True) if not path.exists()]
        faults: list[str] = []
        if pending:
            if self._workers == 1 or len(pending) == 1:
                outcomes = (_perform(task, self._root) for task in pending)
            else:
                self._pool = self._pool or ProcessPoolExecutor(
                    self._workers, multiprocessing.get_context("spawn")
                )
                jobs = [self._pool.submit(_perform, task, self._root) for task in pending]
                outcomes = (job.result() for job in jobs)
            for outcome in tqdm(outcomes, title, len(pending), unit="", mininterval=1):
                faults += outcome
        if faults:
            raise UserError(*faults)
        for path in results:
            path.touch()
        return [load(path) for path in results]

    def _prune(self) -> None:
        """Drop the results that were used longest ago until the cache is within its limit."""
        folders = []
        for folder in self._root.glob("*/"):
            try:
                stats = [path.stat() for path in (folder, *folder.iterdir())]
            except FileNotFoundError:  # Another build is pruning too.
                continue
            folders.append((max(s.st_mtime for s in stats), sum(s.st_size for s in stats), folder))
        excess = sum(size for _, size, _ in folders) - CACHE_LIMIT_BYTES
        for used, size, folder in sorted(folders):
            if excess <= 0 or used > time.time() - _IN_USE_SECONDS:
                break
            (folder / _RESULT).unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            excess -= size


def save(value: object, path: Path) -> Path:
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        pickle.dump(value, file, pickle.HIGHEST_PROTOCOL)
    return partial.replace(path)


def load(path: Path) -> Any:
    with path.open("rb") as file:
        return pickle.load(file)


def _perform(task: Task[Any], root: Path) -> tuple[str, ...]:
    """The result is written last, so a folder without one is work that was cut short."""
    folder = task.folder(root)
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / _RESULT).exists():
            # A task makes millions of objects that live until it ends; collecting only slows it.
            gc.disable()
            try:
                save(task.function(folder, *task.arguments), folder / _RESULT)
            except UserError as error:
                return error.faults
            finally:
                gc.enable()
    return ()


@functools.cache
def _code_version() -> str:
    """Covers data files too, except those that are inputs of single tasks, or of none."""
    builder = Path(seclog_builder.__file__).parent
    apart = [builder / name for name in _NOT_CODE]
    files = [
        path
        for package in (builder, Path(seclog_eval.__file__).parent)
        for path in sorted(package.rglob("*"))
        if path.is_file()
        and path.parent.name != "__pycache__"
        and not any(folder in path.parents for folder in apart)
    ]
    files += [Path(seclog_bench.__file__), Path(cyber_defense.__file__)]
    return digest(
        [seclog_bench.file_sha256(path) for path in files],
        [importlib.metadata.version(name) for name in _LIBRARIES],
    )
