import pytest

from seclog_builder.core.yaml_files import read_yaml
from seclog_builder.hunt.activity.definitions import Activities
from seclog_eval.core.errors import UserError


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("ping <nowhere>", "<nowhere> is not a variable"),
        ("<ping|pong> -n 1", "pong is not a program"),
        ("{teleport: home}", "teleport is not an act"),
        ("{set: HKLM}", "set takes 2 values"),
        ("{web: example.org}", "example.org is not a site"),
        ("{run: powershell -enc <encoded>}", "the command needs a script"),
        ("{by: nobody, then: [whoami]}", "nobody is not in residents.yaml"),
        ("{pick: 2, then: [whoami]}", "fewer steps than it picks"),
        ("{run: whoami, colour: red}", "Extra inputs"),
    ],
)
def test_a_faulty_step_is_named_with_its_line(tmp_path, step, cause):
    path = tmp_path / "activities.yaml"
    path.write_text(f"work:\n  by: [cmd]\n  then:\n    - whoami\n    - {step}\n", encoding="utf-8")
    with pytest.raises(UserError) as caught:
        read_yaml(path, Activities)
    (fault,) = caught.value.faults
    assert fault.startswith(f"{path}:5: ")
    assert cause in fault
