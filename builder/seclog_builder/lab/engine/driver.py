"""Plays ordinary users and the attacker side by side, from the same client machines."""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

from seclog_builder.core.seeding import seeded
from seclog_builder.lab.engine.commands import LabError
from seclog_builder.lab.engine.hosts import Running
from seclog_builder.lab.recording import Played
from seclog_builder.lab.schedule import Step


def play(steps: list[Step], clients: list[Running], at_once: int = 5) -> list[Played]:
    """A client runs one action at a time, so its address and the time name the action."""
    idle, places = set(clients), threading.Semaphore(at_once)
    jobs: list[Future[Played]] = []
    last_attack: Future[Played] | None = None

    def perform(step: Step, client: Running) -> Played:
        try:
            return _perform(step, client)
        finally:
            idle.add(client)
            places.release()

    with ThreadPoolExecutor(at_once) as pool:
        for index, step in enumerate(steps):
            time.sleep(step.pause)
            if step.marks and last_attack:
                last_attack.result()
            places.acquire()
            near = [each for each in clients if each.machine.network == step.network]
            seeded(index, step.command).shuffle(near)
            client = next(each for each in near if each in idle)
            idle.remove(client)
            jobs.append(pool.submit(perform, step, client))
            last_attack = jobs[-1] if step.marks else last_attack
    return [job.result() for job in jobs]


def _perform(step: Step, client: Running) -> Played:
    begun = time.time_ns() // 1000
    failure = client.perform(step.command)
    # An attack is meant to fail where the weakness is closed, but not for want of its program.
    if failure and (not step.marks or failure.startswith("status 127:")):
        kind = "attacks" if step.marks else "ordinary"
        raise LabError(f"{kind}.{step.name} failed with {failure}\nIt ran: {step.command}")
    return Played(
        name=step.name,
        client=client.machine.address,
        begun=begun,
        ended=time.time_ns() // 1000,
        command=step.command,
        look_alike=step.look_alike,
        marks=step.marks,
        round=step.round,
    )
