"""What PowerShell's two logs say of an engine and of the commands that it runs."""

import re

from seclog_builder.core.moments import utc
from seclog_builder.hunt.activity.scene import Process, Scene
from seclog_builder.hunt.activity.software import stem

HOSTS = {"powershell": "ConsoleHost", "wsmprovhost": "ServerRemoteHost"}

_PROVIDERS = ("Registry", "Alias", "Environment", "FileSystem", "Function", "Variable")
_COMMAND = re.compile(r"(?:^|[|({=;]\s*)([A-Z][A-Za-z]+-[A-Z]\w+)((?:'[^']*'|[^|;(){}\n])*)")
_PARAMETER = re.compile(r"\s-([A-Z]\w+)(?:\s+(?!-)('[^']*'|\S+))?")
_SCRIPT_FILE = re.compile(r'-File "?([^"]+?\.ps1)')
_SECONDS_BEFORE_1970 = 11644473600


class Engine:
    def __init__(self, scene: Scene, process: Process, is_new: bool) -> None:
        self._scene, self._process = scene, process
        self._sequence = 1 if is_new else scene.rng.randrange(15, 400, 2)
        self._pipeline = self._sequence // 2
        name, script = HOSTS[stem(process.image)], _SCRIPT_FILE.search(process.command)
        version = f"5.1.{scene.windows.build}.{scene.rng.choice((1, 752, 1007))}"
        self._values = {
            "shell": name,
            "shell_version": version if name == "ConsoleHost" else "1.0.0.0",
            "shell_id": scene.network.guid(process.guid, "shell"),
            "application": " ".join(process.command.replace('"', "").split()),
            "engine": version,
            "runspace": scene.network.guid(process.guid, "runspace"),
            "script": script[1] if script else "",
            "connected": "" if name == "ConsoleHost" else process.token.user,
            "account": process.token.user.replace("NT AUTHORITY", scene.network.netbios),
        }

    def start(self) -> None:
        scene, process = self._scene, self._process
        is_console = self._values["shell"] == "ConsoleHost"
        scene.wait(0.1, 0.6)
        if is_console:
            scene.log("console_starting", process)
        ticks = int((utc(scene.now).timestamp() + _SECONDS_BEFORE_1970) * 1000) * 10**4
        ticks += scene.rng.randrange(10**4)
        scene.log("engine_listening", process, ticks=str(ticks), program=stem(process.image))
        name = "".join(scene.rng.choices("abcdefghijklmnopqrstuvwxyz012345", k=11))
        token = process.token
        home = f"Users\\{token.name}\\AppData\\Local" if token.integrity != "System" else "Windows"
        path = f"C:\\{home}\\Temp\\__PSScriptPolicyTest_{name[:8]}.{name[8:]}.ps1"
        scene.log("file", process, path=path)
        scene.log("delete", process, path=path)
        for provider in _PROVIDERS:
            self._log("provider_started", provider=provider)
        self._log("engine_changed", event="400", old="None", new="Available")
        if is_console:
            scene.log("console_ready", process)

    def run(self, script: str, is_compiled: bool = False) -> None:
        """A script that `is_compiled`, as a loop's body is, is not logged as a block again."""
        self._pipeline += 1
        if not is_compiled:
            self._scene.log(
                "script_block", self._process, text=script, script=self._values["script"]
            )
        for line in script.splitlines():
            for name, arguments in _COMMAND.findall(line.strip()):
                payload = f'CommandInvocation({name}): "{name}"\r\n' + "".join(
                    f'ParameterBinding({name}): name="{key}"; value="{_bound(value)}"\r\n'
                    for key, value in _PARAMETER.findall(arguments)
                )
                self._scene.wait(0.003, 0.4)
                self._log("command_ran", line=line, name=name, payload=payload)

    def stop(self) -> None:
        self._log("engine_changed", event="403", old="Available", new="Stopped")

    def _log(self, record: str, **given: str) -> None:
        self._scene.log(
            record,
            self._process,
            **self._values,
            **given,
            sequence=str(self._sequence),
            next_sequence=str(self._sequence + 1),
            pipeline=str(self._pipeline),
        )
        self._sequence += 2


def _bound(value: str) -> str:
    """A parameter with no value is a switch."""
    return value.strip("'") or "True"
