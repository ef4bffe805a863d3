"""A git repository with a plugin in it, as a user of `compare` has."""

import shutil

from harness.workbench import TOY, config, git, write_yaml


def commit(folder, tag):
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", tag)
    git(folder, "tag", tag)


def plugin(folder, name="mine", **keys):
    shutil.copytree(TOY, folder / "plugins" / name, dirs_exist_ok=True)
    manifest = {"name": name, "api": "nist", "schemes": ["toy"], "sources": "*.c"}
    write_yaml(folder / "plugins" / name / "impl.yaml", manifest | keys)
    return folder / "plugins" / name


def start(folder, implementations="mine", **keys):
    """Gives the config; the first commit is tagged `first`."""
    plugin(folder)
    path = config(folder, implementations, **keys)
    git(folder, "init", "-q")
    commit(folder, "first")
    return path


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
