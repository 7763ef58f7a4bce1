import pytest

from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_eval.core.errors import UserError


class Sample(Strict):
    name: str
    sizes: list[int]


def read(tmp_path, content):
    (tmp_path / "s.yaml").write_bytes(content)
    return read_yaml(tmp_path / "s.yaml", Sample)


def test_a_file_saved_on_windows_reads(tmp_path):
    assert read(tmp_path, "\ufeffname: é\r\nsizes: [1]\r\n".encode()) == Sample(name="é", sizes=[1])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name: a\nsizes:\n  - 1\n  - x\nsize: 3\n", r"s.yaml:4: sizes.1: .*\n.*s.yaml:5: size: "),
        (b"name: a\nsizes: []\nname: b\n", "s.yaml:3: name is given twice"),
        (b"name: [\n", "not valid YAML.*line 2"),
        (b"name: \xe9\n", "UTF-8"),
        (b"name: &a [*a]\n", "s.yaml:1: name"),
        (b"", "s.yaml:1: file"),
    ],
)
def test_each_fault_is_placed(tmp_path, content, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, content)
