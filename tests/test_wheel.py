import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
CHECK = """
import pathlib, cyber_defense, seclog_bench, seclog_builder, seclog_cards, seclog_eval
for module in (cyber_defense, seclog_bench, seclog_builder, seclog_cards, seclog_eval):
    assert pathlib.Path("site").resolve() in pathlib.Path(module.__file__).resolve().parents
from seclog_builder.cli.main import main
main(["build", "--sources", "empty"])
"""


def test_the_wheel_has_every_file_and_runs_beside_a_users_eval_py(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        shipped = {name for name in archive.namelist() if ".dist-info" not in name}
    packaged = {
        path.relative_to(ROOT / root).as_posix()
        for root in ("builder", "eval", "cards")
        for path in (ROOT / root).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert shipped == packaged | {"seclog_bench.py", "cyber_defense.py"}

    (tmp_path / "empty").mkdir()
    (tmp_path / "eval.py").write_text("raise SystemExit('shadowed')", encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    subprocess.run([sys.executable, "-c", CHECK], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "seclog-bench" / "README.md").is_file()
