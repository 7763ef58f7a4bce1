import pytest

from seclog_eval.windows.answers import read_answer

REPLY = '{"predicted_stage": "result"}'


@pytest.mark.parametrize(
    ("row", "stage"),
    [
        ({"predicted_stage": " STAGE UNCLOSED "}, "stage_unclosed"),
        ({"predicted_stage": ["result"]}, "invalid_stage"),
        ({"response": f"Set {{a}} aside.\n```JSON\n{REPLY}\n```"}, "result"),
        ({"response": f"```\nnot this\n```\n{REPLY}"}, "result"),
        ({"response": "result"}, "invalid_stage"),
        ({"response": REPLY[:-1]}, "invalid_stage"),
        ({"response": "[" * 100_000}, "invalid_stage"),
        ({"response": None, "predicted_stage": "result"}, "invalid_stage"),
        ({"choices": [7, {"message": 7}, {"message": {"content": REPLY}}]}, "result"),
        ({"choices": REPLY}, "invalid_stage"),
    ],
)
def test_stage(row, stage):
    assert read_answer(row).predicted_stage == stage


@pytest.mark.parametrize("odd", [float("inf"), float("nan"), [1], "high"])
def test_odd_numbers_become_null(odd):
    row = {"confidence": odd, "reasoning_chain": [{"evidence_refs": [{"seq": odd}]}]}
    assert read_answer(row) == ("invalid_stage", [{"evidence_refs": [{"seq": None}]}], None)
