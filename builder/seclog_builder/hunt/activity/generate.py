"""Activities played on a campaign's network, one episode at each given time."""

import base64
import random
import typing
from collections.abc import Sequence
from dataclasses import replace

from seclog_builder.core.moments import SECOND
from seclog_builder.hunt.activity import connections, powershell, processes
from seclog_builder.hunt.activity.definitions import (
    SEPARATOR,
    Activity,
    Handover,
    Pick,
    Place,
    Repeat,
    Run,
    Step,
    Visit,
    known_activities,
    known_residents,
)
from seclog_builder.hunt.activity.programs import Programs
from seclog_builder.hunt.activity.records import known_records
from seclog_builder.hunt.activity.scene import Process, Scene, World, can_elevate
from seclog_builder.hunt.activity.software import Index, stem
from seclog_builder.hunt.campaigns.network import Host, Network
from seclog_builder.hunt.recordings.layouts import Event

# The rest are typed into a console that was open already.
_NEW_CONSOLE_SHARE = 0.25
# net.exe serves these itself, and hands all others to net1.exe.
_NET_OWN = ("use", "view")
_REMOTE_SHELL = "wsmprovhost -Embedding"


def generate(
    network: Network, programs: Programs, starts: Sequence[int], rng: random.Random
) -> list[tuple[int, Event]]:
    """Events in order of time. No activity recurs unless there are starts enough for all."""
    world, known = World(network, Index(programs), rng), list(known_activities().values())
    chosen = rng.sample(known, min(len(known), len(starts)))
    chosen += rng.choices(known, [each.weight for each in known], k=len(starts) - len(chosen))
    rng.shuffle(chosen)
    for activity, start in zip(chosen, starts, strict=True):
        play(world, activity, start)
    return sorted(world.events, key=lambda pair: pair[0])


def play(world: World, activity: Activity, start: int) -> None:
    name = world.rng.choice(activity.by)
    host = world.rng.choice(_hosts(world.network, activity, name))
    _Episode(Scene(world, host, start)).begin(host, name, activity.then)


def _hosts(network: Network, activity: Activity, name: str) -> list[Host]:
    every = typing.get_args(Place)
    named = {"any": every, "servers": [each for each in every if each != "workstation"]}
    roles = named[activity.at] if isinstance(activity.at, str) else activity.at
    resident = known_residents()[name]
    identity = resident.acts_as or resident.identity
    return [
        host
        for host in network.hosts
        if host.role in roles
        and (identity != "admin" or host.owner.is_admin)
        and (identity != "elevated" or can_elevate(host))
    ]


class _Episode:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._fill = scene, scene.variables.fill
        self._engines: dict[str, powershell.Engine] = {}
        self._scripts: set[tuple[str, str]] = set()

    def begin(self, host: Host, name: str, steps: list[Step]) -> None:
        scene = self._scene
        process = scene.resident(host, name)
        if process.is_typed_in and scene.rng.random() < _NEW_CONSOLE_SHARE:
            shell = scene.resident(host, "explorer.exe")
            shell = replace(shell, acting=process.token, directory=process.directory)
            self._ask_consent(shell)
            process = replace(self._start(shell, known_residents()[name].command), is_typed_in=True)
            scene.wait(2, 10)
        else:
            self._ask_consent(process)
        self._take(process, steps, is_first=True)

    def _ask_consent(self, parent: Process) -> None:
        if (parent.token.integrity, parent.acting.integrity) == ("Medium", "High"):
            service = self._scene.resident(parent.host, "elevation")
            self._step(service, f"consent.exe {service.pid} <###> 000001<%%%%%%%%%>0")

    def _take(self, process: Process, steps: list[Step], is_first: bool = False) -> None:
        for position, step in enumerate(steps):
            is_typed = isinstance(step, str | Run) or (isinstance(step, dict) and "ps" in step)
            if process.is_typed_in and is_typed and (position or not is_first):
                self._scene.wait(2, 14)
            self._step(process, step)

    def _step(self, process: Process, step: Step) -> None:
        scene = self._scene
        match step:
            case str():
                self._run(process, Run.model_construct(run=step, then=[]))
            case Run():
                self._run(process, step)
            case Visit():
                name = self._fill(f"<{step.to}>" + scene.rng.choice(["", ".<dns>"]))
                with connections.visit(scene, process, step.via, name) as server:
                    if step.via == "winrm":
                        self._run(server, Run.model_construct(run=_REMOTE_SHELL, then=step.then))
                    else:
                        self._take(server, step.then)
            case Handover(by="runas"):
                with connections.run_as_admin(scene, process) as other:
                    self._take(other, step.then)
            case Handover():
                self._take(scene.resident(process.host, step.by), step.then)
            case Pick():
                size = scene.rng.randint((step.pick + 1) // 2, step.pick)
                kept = sorted(scene.rng.sample(range(len(step.then)), size))
                self._take(process, [step.then[each] for each in kept])
            case Repeat():
                for _ in range(scene.rng.randint((step.repeat + 1) // 2, step.repeat)):
                    self._take(replace(process, is_typed_in=False), step.then)
                    scene.now += step.seconds * SECOND
            case _:
                for verb, text in step.items():
                    self._act(process, verb, self._fill(text).split(SEPARATOR))

    def _run(self, parent: Process, step: Run) -> None:
        scene = self._scene
        script = self._fill(step.script or "").strip()
        encoded = base64.b64encode(script.encode("utf-16-le")).decode()
        command = self._fill(step.run, script=script, encoded=encoded)
        if parent.is_typed_in and stem(parent.image) in powershell.HOSTS:
            self._script(parent, command)
        process = self._start(parent, command)
        name, _, arguments = command.partition(" ")
        if script:
            self._script(process, script)
        if stem(name) == "net" and not arguments.startswith(_NET_OWN):
            worker = processes.start(scene, process, f"net1 {arguments}")
            self._take(worker, step.then)
            processes.stop(scene, worker, process)
        else:
            self._take(process, step.then)
        scene.wait(0.01, 1.5)
        if engine := self._engines.get(process.guid):
            engine.stop()
        finished = scene.now
        if process.token.desktop and not process.console:
            scene.wait(3, 40)
        processes.stop(scene, process, parent)
        # A person goes on while a window that they opened stays open.
        if not process.console and (parent.is_typed_in or stem(parent.image) == "explorer"):
            scene.now = finished

    def _start(self, parent: Process, command: str) -> Process:
        process = processes.start(self._scene, parent, command)
        if stem(process.image) in powershell.HOSTS:
            self._engines[process.guid] = powershell.Engine(self._scene, process, is_new=True)
            self._engines[process.guid].start()
        return process

    def _script(self, process: Process, script: str) -> None:
        if process.guid not in self._engines:
            self._engines[process.guid] = powershell.Engine(self._scene, process, is_new=False)
        self._engines[process.guid].run(script, (process.guid, script) in self._scripts)
        self._scripts.add((process.guid, script))

    def _act(self, process: Process, verb: str, values: list[str]) -> None:
        scene = self._scene
        scene.wait(0.002, 0.3)
        match verb, values:
            case "ps", [script]:
                self._script(process, script.strip())
            case "web", [site]:
                connections.browse(scene, process, site)
            case "lookup", [name]:
                connections.look_up(scene, process, name)
            case "connect", [name, port]:
                connections.connect(
                    scene, process, connections.look_up(scene, process, name), int(port)
                )
            case "inspect", [name, rights]:
                trace = scene.windows.trace(process.spelled, "conhost.exe")
                processes.access(scene, process, scene.resident(process.host, name), rights, trace)
            case "mistype", [logon_type]:
                connections.mistype(scene, process, logon_type)
            case _:
                scene.log(
                    verb,
                    process,
                    **dict(zip(known_records()[verb].takes or [], values, strict=True)),
                )
