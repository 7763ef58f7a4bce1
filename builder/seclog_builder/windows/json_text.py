"""How both window configs write their columns of JSON text."""

import json


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
