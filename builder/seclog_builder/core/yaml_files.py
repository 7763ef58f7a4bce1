"""Data files read into typed objects, with every fault placed by file, line and field."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from seclog_eval.core.errors import UserError

LOADER = yaml.CSafeLoader


class Strict(BaseModel):
    """A record in a data file. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)


Model = TypeVar("Model", bound=BaseModel)


def read_yaml(path: Path, model: type[Model]) -> Model:
    try:
        loader = LOADER(path.read_text(encoding="utf-8-sig"))
        root = loader.get_single_node()
        repeated = _repeated_keys(root)
        document = root and loader.construct_document(root)
    except (yaml.YAMLError, UnicodeDecodeError) as error:
        cause = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        raise UserError(f"{path}: not valid YAML in UTF-8: {cause}") from None
    if repeated:
        raise UserError(
            *(f"{path}:{key.start_mark.line + 1}: {key.value} is given twice" for key in repeated)
        )
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise UserError(
            *(
                f"{path}:{_line(root, fault['loc'])}: "
                f"{'.'.join(map(str, fault['loc'])) or 'file'}: {fault['msg']}"
                for fault in error.errors()
            )
        ) from None


def _repeated_keys(root: Any) -> list[Any]:
    """YAML keeps the last of two equal keys, which would silently drop half of a selector."""
    repeated, waiting, visited = [], [root], set()
    while waiting:
        node = waiting.pop()
        if node in visited:  # An alias.
            continue
        visited.add(node)
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            keys = [str(key.value) for key, _ in node.value]
            repeated += [key for at, (key, _) in enumerate(node.value) if keys[at] in keys[:at]]
            waiting += [value for _, value in node.value]
    return repeated


def _line(node: Any, location: tuple[int | str, ...]) -> int:
    for step in location:
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == step), node)
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
    return int(node.start_mark.line) + 1 if node else 1
