"""The lab's first process and its gateway. It reads a plan, and writes the packed recording."""

import os
import pickle
import sys
import time

from seclog_builder.lab.engine import network
from seclog_builder.lab.engine.commands import LabError, run
from seclog_builder.lab.engine.driver import play
from seclog_builder.lab.engine.hosts import Running
from seclog_builder.lab.engine.privacy import check_private, machine_secrets, trim_trace
from seclog_builder.lab.plan import Plan
from seclog_builder.lab.recording import AttackNote, HostNote, Journal, Played, pack

# Long enough for a server to log the last request, and for the tracers to write it down.
_SETTLE_SECONDS = 0.25


def record(plan: Plan) -> bytes:
    secrets = machine_secrets(plan.folder.path)
    run("mount", "-t", "tmpfs", "lab", "/run")
    network.build(plan)
    hosts = [Running(machine, plan) for machine in plan.machines]
    for host in hosts:
        host.wait_until_ready()
    clients = [host for host in hosts if host.machine.is_client]
    traced = [host for host in hosts if host.machine.traced]
    try:
        play(plan.warm_up, clients, at_once=1)
        taps = network.Taps(plan)
        time.sleep(_SETTLE_SECONDS)
        skipped = {host: (len(host.trace()), host.logs()) for host in traced}
        played = play(plan.steps, clients)
    except LabError as error:
        raise LabError("\n".join([str(error), *(each.last_words() for each in hosts)])) from None
    time.sleep(_SETTLE_SECONDS)
    files = {}
    for host, (set_up, old_logs) in skipped.items():
        for path, text in host.logs().items():
            if new := text.removeprefix(old_logs.get(path, b"")):
                files[f"{host.machine.name}{path}"] = new
        files[f"{host.machine.name}/audit.strace"] = trim_trace(
            host.trace(), set_up, plan.housekeeping
        )
    files |= taps.close()
    check_private(files, secrets)
    return pack(_journal(plan, played), files)


def _journal(plan: Plan, played: list[Played]) -> Journal:
    scenario = plan.folder.scenario
    return Journal(
        scenario=plan.folder.name,
        title=scenario.title,
        weakness=scenario.weakness,
        cwe=scenario.cwe,
        split=scenario.split,
        seed=plan.seed,
        weak=plan.weak,
        organisation=plan.organisation,
        hosts={
            each.name: HostNote(role=each.role, address=each.address, traced=each.traced)
            for each in plan.machines
            if not each.is_client
        },
        people=plan.people,
        housekeeping=plan.housekeeping,
        attacks={
            name: AttackNote(summary=each.summary, tactic=each.tactic, technique=each.technique)
            for name, each in scenario.attacks.items()
        },
        actions=played,
        translations=network.translations(),
    )


if __name__ == "__main__":
    # Anywhere else it would rearrange the machine's own mounts and network.
    if os.getpid() != 1:
        sys.exit("The lab starts only through `seclog-bench record`.")
    try:
        sys.stdout.buffer.write(record(pickle.load(sys.stdin.buffer)))
    except LabError as error:
        sys.exit(str(error))
