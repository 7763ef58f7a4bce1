"""Runs the programs that build the lab."""

import subprocess
from pathlib import Path

WORK = Path("/run/lab")


class LabError(Exception):
    """The lab could not be set up or played. The message is for the user."""


def run(*command: str, script: str = "") -> str:
    done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise LabError(f"{command[0]} failed: {done.stderr.strip()}")
    return done.stdout
