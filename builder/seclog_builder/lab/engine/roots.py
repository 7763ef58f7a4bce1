"""A host's throw-away root: made-up accounts and files around the machine's read-only /usr."""

import shlex
import shutil
from pathlib import Path

from seclog_builder.lab.plan import Machine, Plan

_FOLDERS = "boot dev/pts etc home mnt opt proc root run srv usr var/lib var/log var/spool"
_SHARED_FOLDERS = "tmp var/tmp dev/shm"
_LINKS = {
    **{name: f"usr/{name}" for name in ("bin", "sbin", "lib", "lib64")},
    **{f"dev/std{name}": f"/proc/self/fd/{n}" for n, name in enumerate(("in", "out", "err"))},
    "dev/fd": "/proc/self/fd",
    "dev/ptmx": "pts/ptmx",
    "var/run": "/run",
}
# What programs under /usr link to or need. All of it comes from packages, not from people.
_BORROWED = ("alternatives", "ld.so.cache", "java-*-openjdk", "protocols", "services")
_SYSTEM_ACCOUNTS = {"root": 0, "daemon": 1, "www-data": 33, "sshd": 101, "nobody": 65534}
_CALLS = (
    "execve clone clone3 fork vfork open openat creat read pread64 readv write pwrite64 writev "
    "sendfile copy_file_range splice connect accept accept4 sendto sendmsg sendmmsg recvfrom "
    "recvmsg bind listen shutdown rename renameat renameat2 unlink unlinkat rmdir truncate "
    "mkdir mkdirat chmod fchmodat chown fchownat symlink symlinkat link linkat"
)
_STRING_BYTES = 900
# The trace goes to descriptor 3, which leads out of the root. `?` allows for other processors.
_STRACE = (
    f"strace -f -qq -ttt -T -yy -s {_STRING_BYTES} --seccomp-bpf -e signal=none"
    f" -e trace={','.join(f'?{call}' for call in _CALLS.split())} -o /proc/self/fd/3"
)
READY = "ready"


def lay_out(root: Path, machine: Machine, plan: Plan) -> None:
    for folder in _FOLDERS.split():
        (root / folder).mkdir(parents=True)
    for folder in _SHARED_FOLDERS.split():
        (root / folder).mkdir()
        (root / folder).chmod(0o1777)
    (root / "var/log").chmod(0o777)
    for link, target in _LINKS.items():
        (root / link).symlink_to(target)
    for pattern in _BORROWED:
        for path in Path("/etc").glob(pattern):
            if path.is_dir():
                shutil.copytree(path, root / "etc" / path.name, symlinks=True)
            else:
                shutil.copy(path, root / "etc")
    # The scenario's own files are written from inside, where no link can lead out of the root.
    for name, text in (_etc(machine, plan) | _scripts(machine)).items():
        (root / name).write_text(text, encoding="utf-8")


def _accounts(machine: Machine) -> dict[str, int]:
    own = [name for name in dict.fromkeys(machine.accounts) if name not in _SYSTEM_ACCOUNTS]
    return _SYSTEM_ACCOUNTS | {name: number for number, name in enumerate(own, 1000)}


def _etc(machine: Machine, plan: Plan) -> dict[str, str]:
    accounts = _accounts(machine)
    passwd = ["root:x:0:0:root:/root:/bin/sh"]
    for name, number in list(accounts.items())[1:]:
        home = (
            "/nonexistent:/usr/sbin/nologin"
            if name in _SYSTEM_ACCOUNTS
            else f"/home/{name}:/bin/sh"
        )
        passwd.append(f"{name}:x:{number}:{number}::{home}")
    named = [each for each in plan.machines if not each.is_client]
    hosts = [f"{each.address} {each.name} {each.name}.{plan.organisation}.test" for each in named]
    files = {
        "passwd": passwd,
        "group": [f"{name}:x:{number}:" for name, number in accounts.items()],
        "shadow": [f"{name}:*:19000:0:99999:7:::" for name in accounts],
        "hosts": ["127.0.0.1 localhost", *hosts],
        "hostname": [machine.name],
        "nsswitch.conf": [f"{table}: files" for table in ("passwd", "group", "shadow", "hosts")],
        "shells": ["/bin/sh", "/bin/bash"],
    }
    return {f"etc/{name}": "\n".join([*lines, ""]) for name, lines in files.items()}


def _scripts(machine: Machine) -> dict[str, str]:
    setup = ["set -e", "chmod 640 /etc/shadow"]
    for path, text in machine.files.items():
        setup.append(f"mkdir -p {shlex.quote(str(Path(path).parent))}")
        setup.append(f"printf %s {shlex.quote(text)} >{shlex.quote(path)}")
        if text.startswith("#!"):
            setup.append(f"chmod +x {shlex.quote(path)}")
    for name in sorted(_accounts(machine).keys() - _SYSTEM_ACCOUNTS.keys()):
        setup.append(f"u={shlex.quote(name)}; mkdir -p /home/$u; chown -R $u: /home/$u")
    starts = [
        f"({command}\n) >>/var/log/{name}.log 2>&1 </dev/null &"
        for name, command in machine.starts.items()
    ]
    runner = f"{_STRACE} sh /boot/start" if machine.traced else "sh /boot/start"
    init = [
        "sh /boot/setup </dev/null >&2 3>&- || exit",
        "rm /boot/setup",
        f"echo {READY}",
        # A client's shell reads the driver's commands.
        "exec sh 3>&-" if machine.is_client else f"exec {runner}",
    ]
    return {
        "boot/setup": "\n".join([*setup, machine.setup, ""]),
        "boot/start": "\n".join(["exec 3>&-", *starts, "wait", ""]),
        "boot/init": "\n".join([*init, ""]),
    }
