"""Plugins and configs for tests, and reading back what a run stored."""

import csv
import io
import os
import subprocess
import time
from pathlib import Path

import yaml

from sigbench.store import load_run

ROOT = Path(__file__).resolve().parents[2]
TOY = Path(__file__).parent / "toy"
GIT_ENVIRONMENT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def write_yaml(path, keys):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(keys, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return path


def toy(folder, name, **keys):
    manifest = {"name": name, "api": "nist", "root": str(TOY), "schemes": ["toy"], "sources": "*.c"}
    return write_yaml(folder / "plugins" / name / "impl.yaml", manifest | keys)


def config(folder, implementations, **keys):
    defaults = {"name": "test", "schemes": "toy", "platforms": "host", "samples": 16}
    if (folder / "plugins").is_dir():
        defaults["plugins"] = "plugins"
    return write_yaml(folder / "test.yaml", defaults | {"implementations": implementations} | keys)


def cells(folder, results="results/test"):
    return {cell.id.implementation: cell for cell in load_run(folder / results).cells}


def figure(cell, operation, metric):
    [found] = [
        each for each in cell.figures if (each.operation, each.metric) == (operation, metric)
    ]
    return found


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def exported_rows(sigbench, results):
    return rows(sigbench("export", results, "--format", "csv").stdout)


def git(folder, *arguments):
    settings = ["user.name=test", "user.email=test@example.invalid", "protocol.file.allow=always"]
    command = ["git", *(word for each in settings for word in ("-c", each)), *map(str, arguments)]
    options = {"env": os.environ | GIT_ENVIRONMENT, "capture_output": True, "text": True}
    done = subprocess.run(command, cwd=folder, timeout=120, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def processes_using(text):
    """Running processes whose environment holds `text`."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if text.encode() in (process / "environ").read_bytes():
                found.append((process / "cmdline").read_bytes())
        except OSError:
            continue
    return found


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)
