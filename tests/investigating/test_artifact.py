"""Packing a run, and repeating it elsewhere."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from harness.workbench import TOY, config, toy
from publishing.sites import files_with


@pytest.fixture
def packed(sigbench, tmp_path):
    shutil.copytree(TOY, tmp_path / "code")
    (tmp_path / "code/notes.txt").write_text("not for reviewers")
    for name, work in (("slow", 400), ("fast", 100)):
        toy(tmp_path, name, root=str(tmp_path / "code"), defines={"WORK": work})
    path = config(tmp_path, ["slow", "fast"], platforms="cortex-m4", baseline="slow")
    path.write_text(path.read_text().replace("plugins: plugins", f"plugins: {tmp_path}"))
    sigbench("run", path)
    sigbench("pack", "results/test", "--to", "out/paper.zip")
    return tmp_path / "out/paper.zip"


@pytest.mark.full
def test_an_artifact_repeats_elsewhere_and_says_what_differs(packed, tmp_path, tmp_path_factory):
    for private in (str(tmp_path), "not for reviewers"):
        assert files_with(private, packed.parent) == []
    elsewhere = tmp_path_factory.mktemp("else where")
    with zipfile.ZipFile(packed) as zipped:
        zipped.extractall(elsewhere)
    shutil.rmtree(tmp_path / "code")
    assert "\npydantic==" in (elsewhere / "test/requirements.txt").read_text()
    assert "arm-none-eabi-gcc" in (elsewhere / "test/artifact.json").read_text()

    def repeat():
        options = {"env": os.environ | {"SIGBENCH_PYTHON": sys.executable}, "cwd": elsewhere}
        done = subprocess.run(
            ["sh", "test/repeat.sh"], capture_output=True, text=True, timeout=900, **options
        )
        lines = [line.split("  ") for line in done.stdout.splitlines() if "(default)" in line]
        return done.returncode, [(line[0].split()[1], line[-1].strip()) for line in lines]

    status, findings = repeat()
    assert (status, {*findings}) == (0, {("slow", "equal"), ("fast", "equal")})
    manifest = elsewhere / "test/sources/plugins/fast/impl.yaml"
    manifest.write_text(manifest.read_text().replace("100", "200"))
    status, findings = repeat()
    assert (status, {name for name, finding in findings if finding != "equal"}) == (1, {"fast"})


@pytest.mark.full
def test_only_what_was_run_is_packed_and_no_other_file_is_replaced(sigbench, packed, tmp_path):
    def refusal(to="out/paper.zip"):
        return sigbench("pack", "results/test", "--to", to, status=2).stderr

    assert "is no artifact" in refusal("test.yaml")
    source = tmp_path / "code/toy.c"
    source.write_text(source.read_text() + "\n")
    assert "toy.c has changed since the run" in refusal()
    config(tmp_path, "slow")
    assert "name it with --config" in refusal()
    assert "has no artifact.json" in sigbench("repeat", status=2).stderr
