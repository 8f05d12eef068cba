import json
import os
import shutil
import subprocess
import zipfile

from classes import RIGHT, WRONG
from support import run_cli, write_files


def test_the_scripts_run_on_gradescopes_layout(tmp_path):
    root = tmp_path / "autograder"
    done = run_cli("gradescope", "knapsack", "fibonacci", "--out", tmp_path / "a.zip")
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(root / "source")
    shutil.copy(root / "source/run_autograder", root)
    clean = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("PYTHON", "VIRTUAL"))
    }
    subprocess.run(["bash", root / "source/setup.sh"], env=clean, check=True)

    def graded(files):
        shutil.rmtree(root / "submission", ignore_errors=True)
        write_files(root / "submission", files)
        subprocess.run(["bash", "./run_autograder"], cwd=root, env=clean, check=True)
        return json.loads((root / "results/results.json").read_text())

    right = graded({"hw/Knapsack (1).py": RIGHT})
    assert right["score"] == 10
    assert [(t["name"], t["score"]) for t in right["tests"]] == [("fibonacci", 0), ("knapsack", 10)]
    assert "knapsack([" in graded({"knapsack.py": WRONG})["tests"][1]["output"]
    hog = graded({"knapsack.py": "def knapsack(items, capacity):\n    return bytearray(600 << 20)"})
    assert "memory" in hog["tests"][1]["output"]
    reference = root / "source/course/reference/knapsack/solution.py"
    assert graded({"knapsack.py": f"exec(open({str(reference)!r}).read())"})["score"] == 0
    unclear = graded({"knapsack.py": RIGHT, "knapsack-1.py": WRONG})
    assert "score" not in unclear
    assert "Several files" in unclear["output"]
