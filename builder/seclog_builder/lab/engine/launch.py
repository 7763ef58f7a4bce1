"""Starts the lab in namespaces of its own, so that all of it ends with one process."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from seclog_builder.lab.plan import Plan
from seclog_eval.core.errors import UserError

_ENGINE_NEEDS = {
    "unshare": "util-linux",
    "nsenter": "util-linux",
    "setpriv": "util-linux",
    "pivot_root": "util-linux",
    "findmnt": "util-linux",
    "hostname": "hostname",
    "ip": "iproute2",
    "nft": "nftables",
    "conntrack": "conntrack",
    "strace": "strace",
    "tcpdump": "tcpdump",
    "curl": "curl",
}
# Hosts see only this machine's /usr, so a program elsewhere on its PATH is of no use.
PATH = "/usr/sbin:/usr/bin:/sbin:/bin"


def check_programs(needs: dict[str, str]) -> None:
    """`needs` has programs, or patterns of paths, each with its Debian package."""
    if sys.platform != "linux":
        raise UserError("recording needs Linux. `seclog-bench build` uses the shipped recordings.")
    wanted = _ENGINE_NEEDS | needs | ({"newuidmap": "uidmap"} if os.geteuid() else {})
    if missing := {name: package for name, package in wanted.items() if not _is_installed(name)}:
        packages = " ".join(sorted(set(missing.values())))
        raise UserError(
            f"{', '.join(missing)} not found. Install with: sudo apt-get install {packages}"
        )


def _is_installed(name: str) -> bool:
    if name.startswith("/"):
        return any(Path("/").glob(name[1:]))
    return shutil.which(name, path=PATH) is not None


def run_labs(plans: Sequence[Plan]) -> list[bytes]:
    """Each plan's packed recording. The labs run side by side, since they mostly wait."""
    with ExitStack() as stack:
        labs = [stack.enter_context(_lab(plan)) for plan in plans]
        return [_outcome(lab, plan) for lab, plan in zip(labs, plans, strict=True)]


@contextmanager
def _lab(plan: Plan) -> Iterator[subprocess.Popen[bytes]]:
    command = [
        # If this process is killed, so is unshare, then the lab's first process, then all the rest.
        *("setpriv", "--pdeathsig", "KILL", "unshare"),
        *(("--user", "--map-root-user", "--map-auto") if os.geteuid() else ()),
        *("--net", "--mount", "--pid", "--uts", "--ipc", "--fork", "--mount-proc", "--kill-child"),
        *(sys.executable, "-P", "-m", "seclog_builder.lab.engine.inside"),
    ]
    with tempfile.TemporaryFile() as pickled:
        pickle.dump(plan, pickled)
        pickled.seek(0)
        # In a session of its own, so that Ctrl-C reaches only this process, which then kills it.
        with subprocess.Popen(
            command,
            stdin=pickled,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"PATH": PATH},
            start_new_session=True,
        ) as lab:
            try:
                yield lab
            finally:
                lab.kill()


def _outcome(lab: subprocess.Popen[bytes], plan: Plan) -> bytes:
    archive, errors = lab.communicate()
    if lab.returncode:
        cause = errors.decode(errors="replace").strip()
        if cause.startswith("unshare:"):
            cause += "\nRecording needs root, or user namespaces and ranges in /etc/subuid."
        state = "open" if plan.weak else "closed"
        raise UserError(*f"{plan.folder.name}, {state}: {cause}".splitlines())
    return archive
