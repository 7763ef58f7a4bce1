import numpy as np

from seclog_builder.hunt.activity.programs import collect_programs, merge_programs
from seclog_builder.hunt.activity.software import Index
from seclog_builder.hunt.lineage import trace
from seclog_builder.hunt.recordings.layouts import SYSMON
from seclog_builder.hunt.recordings.normalise import Recording

SYSTEM = "C:\\Windows\\System32\\"


def event(event_id, **fields):
    version = {"Company": "Microsoft Corporation", "Hashes": "MD5=1"}
    return {"Channel": SYSMON, "EventID": event_id, "Hostname": "PC", **version, **fields}


def run(image, *libraries, status="Valid"):
    process = {"Image": image, "ProcessId": "8", "ProcessGuid": "{8}"}
    parent = {"ParentImage": f"{SYSTEM}cmd.exe", "ParentProcessId": "12"}
    loads = [event("7", **process, ImageLoaded=each, SignatureStatus=status) for each in libraries]
    return [event("1", **process, **parent), *loads]


def collect(events):
    recording = Recording("made up", events, np.arange(1, len(events) + 1))
    return collect_programs(recording, trace(recording))


def test_files_of_users_and_unsigned_libraries_are_left_out():
    dropped = collect(run("C:\\Users\\ann\\tool.exe", f"{SYSTEM}planted.dll", status="Unavailable"))
    kept = collect(run(f"{SYSTEM}whoami.exe", f"{SYSTEM}ntdll.dll"))
    merged = merge_programs([dropped, kept, kept])
    assert [file.path for file in merged.files] == [f"{SYSTEM}ntdll.dll", f"{SYSTEM}whoami.exe"]
    assert merged == merge_programs([kept, dropped])


def test_a_trace_through_an_unknown_library_is_left_out():
    base = f"{SYSTEM}KERNELBASE.dll"
    clean = f"{base}+1a|{base}+2b"
    opened = [
        event(
            "10",
            SourceImage=f"{SYSTEM}cmd.exe",
            SourceProcessId="12",
            TargetImage=f"{SYSTEM}whoami.exe",
            TargetProcessId="8",
            GrantedAccess="0x1fffff",
            CallTrace=frames,
        )
        for frames in (
            clean,
            f"{clean}|{SYSTEM}planted.dll+3c",
            f"{clean}|UNKNOWN(0000000000010000)",
        )
    ]
    merged = merge_programs([collect(run(f"{SYSTEM}whoami.exe", base) + opened)])
    assert merged.traces == (("cmd.exe", clean),)


def test_a_library_that_few_programs_load_is_not_repeated():
    common, rare = f"{SYSTEM}ntdll.dll", f"{SYSTEM}dbgcore.dll"
    parts = [collect(run(f"{SYSTEM}tool{index}.exe", common)) for index in range(6)]
    parts.append(collect(run(f"{SYSTEM}reg.exe", common, rare)))
    assert Index(merge_programs(parts)).loads[f"{SYSTEM}reg.exe".lower()] == [common.lower()]


def test_what_a_misused_program_loaded_is_not_repeated():
    runtime = f"{SYSTEM}mscoree.dll"
    names = ["notepad", *(f"tool{index}" for index in range(6))]
    parts = [collect(run(f"{SYSTEM}{name}.exe", runtime)) for name in names]
    loads = Index(merge_programs(parts)).loads
    assert loads[f"{SYSTEM}tool0.exe".lower()] == [runtime.lower()]
    assert f"{SYSTEM}notepad.exe".lower() not in loads
