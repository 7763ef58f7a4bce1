"""Made-up names, shared by the lab and by campaigns."""

from functools import cache
from pathlib import Path

from seclog_builder.core.yaml_files import Strict, read_yaml


class CommonNames(Strict):
    organisations: list[str]
    surnames: list[str]


@cache
def common_names() -> CommonNames:
    return read_yaml(Path(__file__).with_name("names.yaml"), CommonNames)
