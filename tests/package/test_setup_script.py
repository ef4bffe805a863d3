"""scripts/setup.sh, in a copy, with stand-ins for the programs that it looks for or runs."""

import shutil
import subprocess

import pytest
from harness.workbench import ROOT

PRESENT = (
    *("gcc", "g++", "cmake", "cargo", "valgrind", "verilator", "qemu-system-arm", "qemu-aarch64"),
    *("arm-none-eabi-gcc", "aarch64-linux-gnu-gcc", "qemu-system-aarch64", "perl"),
)
NOTES_ITS_USE = 'echo "${0##*/} $*" >>calls'
PYTHON = f"""{NOTES_ITS_USE}
if [ "$2" = venv ]; then
    mkdir -p .venv/bin
    for name in python pip sigbench; do cp "$0" .venv/bin/$name; done
fi"""

CAT = f"""if [ "$1" = /etc/os-release ]; then echo "${{RELEASE:-VERSION_CODENAME=trixie}}"
else exec {shutil.which("cat")} "$@"; fi"""


@pytest.fixture
def set_up(tmp_path):
    """Runs it as a user who is not root; gives the process, and the calls that changed things."""
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("scripts/setup.sh", "pyproject.toml", "constraints.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for name in ("bash", "cp", "dirname", "grep", "mkdir", "sha256sum"):
        (programs / name).symlink_to(shutil.which(name))
    scripts = dict.fromkeys(PRESENT, "cat") | {"id": "echo 1000", "python3": PYTHON, "cat": CAT}
    for name, body in (scripts | dict.fromkeys(("sudo", "apt-get"), NOTES_ITS_USE)).items():
        (programs / name).write_text(f"#!/bin/sh\n{body}\n")
        (programs / name).chmod(0o755)

    def run(without=(), **variables):
        for name in without:
            (programs / name).unlink()
        (tmp_path / "calls").write_text("")
        done = subprocess.run(
            ["scripts/setup.sh"],
            cwd=tmp_path,
            env={"PATH": str(programs), **variables},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=60,
        )
        calls = (tmp_path / "calls").read_text().splitlines()
        return done, [call for call in calls if "install" in call or "apt-get" in call]

    return run


def test_with_the_system_packages_it_needs_no_root_and_works_once(set_up):
    done, calls = set_up()
    assert done.returncode == 0, done.stderr
    assert [call.split()[:4] for call in calls] == [["python", "-m", "pip", "install"]]
    done, calls = set_up()
    assert (done.returncode, done.stdout, calls) == (0, "", [])


def test_it_says_so_before_sudo_and_installs_only_what_is_missing(set_up):
    done, calls = set_up(without=["verilator"])
    assert "will now use sudo to install: verilator\n" in done.stdout
    assert calls[1].startswith("sudo ") and calls[1].endswith("--no-install-recommends verilator")


def test_a_tool_that_is_there_but_does_not_run_is_installed(set_up, tmp_path):
    (tmp_path / "bin/cargo").write_text("#!/bin/sh\necho no default toolchain; exit 1\n")
    done, _ = set_up()
    assert "to install: cargo ca-certificates\n" in done.stdout


@pytest.mark.parametrize("release", ["VERSION_CODENAME=jammy", "ID=fedora"])
def test_other_systems_are_refused_before_anything_is_installed(set_up, release):
    done, calls = set_up(without=["verilator"], RELEASE=release)
    assert (done.returncode, calls) == (1, [])
    assert "Debian 12 and 13" in done.stderr and "SIGBENCH_NO_APT=1" in done.stderr
    assert set_up(RELEASE=release, SIGBENCH_NO_APT="1")[0].returncode == 0


def test_a_system_made_from_a_supported_one_is_taken(set_up):
    assert set_up(RELEASE="VERSION_CODENAME=wilma\nUBUNTU_CODENAME=noble")[0].returncode == 0


def test_without_sudo_it_names_the_command_and_the_way_round(set_up):
    done, calls = set_up(without=["verilator", "sudo"])
    assert (done.returncode, calls) == (1, [])
    assert "apt-get install verilator" in done.stderr and "SIGBENCH_NO_APT=1" in done.stderr
    done, calls = set_up(SIGBENCH_NO_APT="1")
    assert done.returncode == 0 and "verilator" in done.stderr and len(calls) == 1
