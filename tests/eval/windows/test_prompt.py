import json

from seclog_bench import STAGES
from seclog_eval.windows.prompt import load_prompt, render_messages


def test_the_system_message_defines_every_stage_and_step():
    system, user = render_messages({"selected_spine": []})
    assert (system["role"], user["role"]) == ("system", "user")
    for name in (*STAGES, *load_prompt().steps):
        assert f"\n- {name}: " in system["content"]


def test_an_edge_is_one_line_that_loses_only_empty_values():
    kept = {"seq": 0, "ok": False, "text": "", "new_key": {"message": "$edges é\nWindow:"}}
    edge = {**kept, "fd_name": None, "audit_context": [{}], "context": {"applog": []}}
    evidence = {"window": {"start_seq": 0}, "selected_spine": [edge, edge]}
    lines = render_messages(evidence)[1]["content"].split("\n")
    shown = [json.loads(line) for line in lines if line.startswith("{")]
    assert shown == [{"window": {"start_seq": 0}}, kept, kept]
