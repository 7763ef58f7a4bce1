"""The start and end of a process, with what Windows logs around them."""

from dataclasses import replace

from seclog_builder.core.seeding import digest
from seclog_builder.hunt.activity.programs import ALL_ACCESS, File, is_native_image
from seclog_builder.hunt.activity.scene import Process, Scene
from seclog_builder.hunt.activity.software import Program, known_programs, stem

_LABELS = {"Medium": "S-1-16-8192", "High": "S-1-16-12288", "System": "S-1-16-16384"}
_CONSOLE_HOST = "\\??\\C:\\Windows\\System32\\conhost.exe 0xffffffff -ForceV1"
# A limit between these keeps library loads from filling the campaign.
_MOST_LOADS = (14, 90)
# It reads the FIPS policy as it loads, and that key is audited.
_CRYPTO_LIBRARY = "bcryptprimitives.dll"


def start(scene: Scene, parent: Process, typed: str) -> Process:
    name, _, arguments = typed.partition(" ")
    program = known_programs()[stem(name)]
    image = scene.variables.fill(program.path)
    command = _command_line(parent, name, scene.windows.spell(image), arguments)
    process = _create(scene, parent, program, image, command)
    if not program.is_console:
        _load(scene, process, program)
        return process
    console = parent.console if parent.acting == parent.token else None
    if not console:
        conhost, command = known_programs()["conhost"], scene.windows.spell(_CONSOLE_HOST)
        outside = replace(process, directory=command[4:14])
        console = _create(scene, outside, conhost, conhost.path, command)
        _load(scene, console, conhost)
    access(scene, console, process, ALL_ACCESS, scene.windows.trace(console.spelled, "conhost.exe"))
    _load(scene, process, program)
    return replace(process, console=console)


def stop(scene: Scene, process: Process, parent: Process) -> None:
    scene.log("process_ended", process, status="0x0")
    if process.console and process.console != parent.console:
        scene.log("process_ended", process.console, status="0x0")
    # Servers do not prefetch.
    if process.host.role == "workstation" and scene.is_verbose:
        name = process.image.rpartition("\\")[2].upper()[:29]
        path = f"C:\\Windows\\Prefetch\\{name}-{digest(process.image)[:8].upper()}.pf"
        scene.log("file", scene.resident(process.host, "prefetcher"), path=path)


def access(scene: Scene, source: Process, target: Process, rights: str, trace: str) -> None:
    scene.log(
        "process_opened",
        source,
        target_guid=target.guid,
        target_pid=str(target.pid),
        target_image=target.spelled,
        rights=rights,
        trace=trace,
    )


def _command_line(parent: Process, name: str, path: str, arguments: str) -> str:
    """Each kind of parent has its way to write the program. A name with `.exe` is kept bare."""
    launcher = stem(parent.image)
    if launcher == "cmd":
        # cmd passes on the name as typed, and doubles the space after it.
        is_on_path = known_programs()[stem(name)].is_console or " " not in path
        program = name if is_on_path else f'"{path}"'
        return f"{program}  {arguments}" if arguments else program
    if launcher == "net":
        return f"{path.removesuffix('.exe')} {arguments}"
    if launcher == "explorer":
        return f'"{path}" {arguments}'
    if name.endswith(".exe") and launcher not in ("powershell", "wsmprovhost"):
        return f"{name} {arguments}".rstrip()
    is_bare = launcher in ("svchost", "services") and " " not in path
    return f"{path} {arguments}".rstrip() if is_bare else f'"{path}" {arguments}'.rstrip()


def _create(scene: Scene, parent: Process, program: Program, image: str, command: str) -> Process:
    host, token, windows = parent.host, parent.acting, scene.windows
    pid = scene.world.new_pid(host)
    guid = scene.network.process_guid(host, scene.now, host.name, pid)
    process = Process(
        host, pid, guid, image, windows.spell(image), command, token, token, parent.directory
    )
    is_same = token == parent.token
    scene.log(
        "process_started",
        process,
        **_file_values(windows.file(image, program)),
        command=command,
        directory=process.directory,
        logon_guid=token.logon.guid,
        desktop=str(token.desktop),
        integrity=token.integrity,
        label=_LABELS[token.integrity],
        elevation=token.elevation,
        parent_guid=parent.guid,
        parent_pid=str(parent.pid),
        parent_hex_pid=hex(parent.pid),
        parent_image=parent.image,
        parent_command=parent.command,
        creator=parent.token.name,
        creator_sid=parent.token.sid,
        creator_logon=parent.token.logon.logon_id,
        target="-" if is_same else token.name,
        target_sid="S-1-0-0",
        target_domain="-" if is_same else scene.network.netbios,
        target_logon="0x0" if is_same else token.logon.logon_id,
    )
    if stem(image) != "conhost":
        access(
            scene,
            parent,
            process,
            ALL_ACCESS,
            windows.trace(parent.spelled, "launch", parent.command),
        )
    csrss = scene.resident(host, "desktop_csrss" if token.desktop else "csrss")
    access(scene, csrss, process, ALL_ACCESS, windows.trace(csrss.spelled, "csrss.exe"))
    return process


def _load(scene: Scene, process: Process, program: Program) -> None:
    limit = int(scene.rng.triangular(*_MOST_LOADS, _MOST_LOADS[0]))
    kept = scene.windows.libraries(process.image, program)[:limit]
    for file in [scene.windows.file(process.image, program), *kept]:
        record = "native_image_loaded" if is_native_image(file.path) else "image_loaded"
        signer = file.signer or "Microsoft Windows"
        scene.log(record, process, **_file_values(file), path=file.path, signer=signer)
        if scene.is_verbose and file.path.lower().endswith(_CRYPTO_LIBRARY):
            scene.log(
                "read_key", process, key="\\REGISTRY\\MACHINE\\SYSTEM\\ControlSet001\\Control\\Lsa"
            )


def _file_values(file: File) -> dict[str, str]:
    return {
        "version": file.version,
        "description": file.description,
        "product": file.product,
        "company": file.company,
        "original_name": file.original_name,
        "hashes": file.hashes,
    }
