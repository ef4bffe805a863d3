"""Rules of the tree that no linter holds. `make lint` holds the order of imports."""

import ast
import re
import sys
import tomllib
from importlib import metadata

from harness.workbench import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from sigbench.catalog import Catalog
from sigbench.inputs.names import normalise

PACKAGE = ROOT / "harness" / "sigbench"
SOURCES = {path: path.read_text(encoding="utf-8") for path in sorted(PACKAGE.rglob("*.py"))}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def names_of_content():
    """Schemes, their families, implementations and papers, as the manifests name them. Other
    projects' bare names are not among them: those are also API dialects and formats of results.
    Nor is a variant under a prefix of its own, such as the mine/fast that the help suggests."""
    catalog = Catalog()
    roots = [
        name for name in catalog.implementation_names if not catalog.implementation(name).parent
    ]
    projects = tuple(f"{name.partition('/')[0]}/" for name in roots)
    names = {name for name in catalog.implementation_names if name.startswith(projects)}
    for scheme in catalog.schemes.values():
        stem = re.split(r"-[rv]?\d", scheme.name)[0]
        names |= {scheme.name, stem, scheme.family, *scheme.aliases}
    names |= {path.name.removesuffix(".yaml") for path in (ROOT / "configs/papers").glob("*")}
    return {normalise(name) for name in names if name} - {"cross"}  # also a plain word


def content_named_in(text, names):
    spellings = (re.escape(name).replace(r"\-", "[-_ ]?") for name in sorted(names))
    return re.findall(rf"(?i)(?<![a-z])(?:{'|'.join(spellings)})(?![a-z])", text)


def test_no_python_file_names_a_scheme_an_implementation_or_a_paper():
    names = names_of_content()
    planted = "is_ML_DSA = name in ('SDitH', 'pqclean/clean')  # as Dilithium3 does"
    assert len(content_named_in(planted, names)) == 4
    found = {str(path): content_named_in(text, names) for path, text in SOURCES.items()}
    assert not {path: named for path, named in found.items() if named}


def brought_by(requirements):
    """The packages that pip installs for these."""
    found, waiting = set(), [Requirement(line) for line in requirements]
    while waiting:
        requirement = waiting.pop()
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in found:
            found.add(name)
            waiting += map(Requirement, metadata.requires(name) or [])
    return found


def test_every_import_comes_from_a_declared_dependency():
    imported = set()
    for text in SOURCES.values():
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    outside = {name.partition(".")[0] for name in imported} - {"sigbench", *sys.stdlib_module_names}
    declared = brought_by([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dask"]])
    owners = metadata.packages_distributions()
    assert "pydantic" in outside
    assert not [
        m for m in outside if declared.isdisjoint(map(canonicalize_name, owners.get(m, [])))
    ]


def test_the_constraints_pin_all_that_set_up_installs_and_hold_no_urls():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [re.fullmatch(r"([\w.-]+)==[\w.]+", line) for line in lines if not line.startswith("#")]
    assert all(pins)
    wanted = brought_by([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["test"]])
    assert not wanted - {canonicalize_name(pin[1]) for pin in pins}
