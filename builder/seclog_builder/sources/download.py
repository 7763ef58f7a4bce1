"""Downloads: in parallel, retried, checked, and put in place under a lock."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import requests
import tenacity
from filelock import FileLock
from tqdm import tqdm

from seclog_eval.core.errors import UserError

WORKERS = 8
ATTEMPTS = 4
FIRST_WAIT_SECONDS = 0.25
CONNECT_SECONDS = 2.5
READ_SECONDS = 10.0
# The largest source is an archive of some megabytes.
MAX_BYTES = 512 * 2**20


@dataclass(frozen=True)
class PinnedFile:
    url: str
    path: Path
    digest: str
    # Computes from a file what `digest` must equal.
    measure: Callable[[Path], str]


class _Unavailable(Exception):
    """A file cannot be had. The message says why, in words that fit many files."""


class _Transient(_Unavailable):
    """The server failed, and may not next time."""


class _NoAnswer(_Transient):
    """No response came at all."""


class Downloader:
    """Fetches pinned files, and remembers which hosts it has given up on."""

    def __init__(self, locks: Path) -> None:
        self._locks = locks
        self._answered: set[str] = set()
        self._failures_in_a_row: Counter[str] = Counter()
        self._given_up: dict[str, str] = {}

    def fetch(self, files: Sequence[PinnedFile], title: str) -> dict[Path, str]:
        """Put each file in place, and return the reason for each that could not be had.

        A download with the wrong digest is a `UserError`, and is not kept.
        """
        wanted = [file for file in files if not _in_place(file)]
        if not wanted:
            return {}
        self._locks.mkdir(parents=True, exist_ok=True)
        reasons = {}
        pool = ThreadPoolExecutor(WORKERS)
        try:
            jobs = {pool.submit(self._fetch_one, file): file for file in wanted}
            with tqdm(
                total=len(jobs), desc=f"Downloading {title}", unit="file", leave=False
            ) as bar:
                for job in as_completed(jobs):
                    try:
                        job.result()
                    except _Unavailable as error:
                        reasons[jobs[job].path] = str(error)
                    else:
                        bar.update()
        finally:
            pool.shutdown(cancel_futures=True)
        return reasons

    def _fetch_one(self, file: PinnedFile) -> None:
        lock_name = hashlib.sha256(bytes(file.path.resolve())).hexdigest()[:32]
        with FileLock(self._locks / f"{lock_name}.lock"):
            if _in_place(file):
                return
            file.path.parent.mkdir(parents=True, exist_ok=True)
            partial = file.path.with_name(f"{file.path.name}.part")
            try:
                self._download_with_retries(file.url, partial)
                found = file.measure(partial)
                if found != file.digest:
                    raise UserError(
                        f"{file.url}: the download has digest {found}, but the pin is "
                        f"{file.digest}. The source changed, or a proxy answered in its place."
                    )
                partial.replace(file.path)
            finally:
                partial.unlink(missing_ok=True)

    def _download_with_retries(self, url: str, path: Path) -> None:
        host = urlsplit(url).netloc
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_Transient),
            stop=tenacity.stop_after_attempt(ATTEMPTS),
            wait=tenacity.wait_exponential(multiplier=FIRST_WAIT_SECONDS),
            reraise=True,
        )
        try:
            retrying(self._download, host, url, path)
        except _Transient as error:
            self._failures_in_a_row[host] += 1
            if isinstance(error, _NoAnswer) or self._failures_in_a_row[host] >= WORKERS:
                self._given_up[host] = str(error)
            raise
        self._failures_in_a_row[host] = 0

    def _download(self, host: str, url: str, path: Path) -> None:
        if host in self._given_up:
            raise _Unavailable(self._given_up[host])
        try:
            response = requests.get(url, stream=True, timeout=(CONNECT_SECONDS, READ_SECONDS))
        except requests.RequestException as error:
            reason = f"{host} could not be reached"
            # Waiting again on a host that has never answered would only multiply the delay.
            if isinstance(error, requests.Timeout) and host not in self._answered:
                self._given_up[host] = reason
            raise _NoAnswer(reason) from error
        self._answered.add(host)
        with response:
            _save(response, host, path)


def _save(response: requests.Response, host: str, path: Path) -> None:
    status = response.status_code
    if status != 200:
        failure = _Transient if status >= 500 or status in (408, 429) else _Unavailable
        raise failure(f"{host} answered with HTTP {status}")
    try:
        with path.open("wb") as file:
            for chunk in response.iter_content(2**16):
                file.write(chunk)
                if file.tell() > MAX_BYTES:
                    raise _Unavailable(f"{host} sent more than {MAX_BYTES:,} bytes")
    except requests.RequestException as error:
        raise _Transient(f"the download from {host} broke off") from error


def _in_place(file: PinnedFile) -> bool:
    return file.path.is_file() and file.measure(file.path) == file.digest
