"""`verilator -Wall` over every design of every RTL manifest that is shipped."""

import pytest

from sigbench.backends.fpga.core import load_core
from sigbench.backends.fpga.design import load_design
from sigbench.backends.fpga.testing import rtl_cell
from sigbench.backends.fpga.verilator import lint
from sigbench.catalog import Catalog
from sigbench.store.vocabulary import BASIC_OPERATIONS
from sigbench.system.paths import ROOT

PLUGINS = [ROOT / "examples" / "rtl-core"]
CATALOG = Catalog(PLUGINS)
CORES = [
    core for core in map(CATALOG.implementation, CATALOG.implementation_names) if core.api == "rtl"
]


def complaints(name, schemes, with_modules):
    said = {}
    for scheme in schemes:
        core = load_core(rtl_cell(name, scheme, plugins=PLUGINS))
        designs = [core.commands[operation].design for operation in BASIC_OPERATIONS]
        if with_modules:
            designs += [*core.parts.values(), *(each.design for each in core.commands.values())]
        for design in designs:
            # A part of a core uses only some of the constants in its packages.
            waived = [] if design == core.whole else ["-Wno-UNUSEDPARAM"]
            if design.digest not in said:
                said[design.digest] = lint(design, ["-Wall", *waived])
    return "".join(said.values())


@pytest.mark.parametrize("core", CORES, ids=lambda core: core.name)
def test_the_first_scheme_is_clean_with_its_modules(core):
    assert complaints(core.name, core.schemes[:1], with_modules=True) == ""


@pytest.mark.full
@pytest.mark.parametrize("core", CORES, ids=lambda core: core.name)
def test_every_scheme_is_clean(core):
    assert complaints(core.name, core.schemes, with_modules=False) == ""


def test_a_warning_points_at_the_original_file(tmp_path):
    source = tmp_path / "idle.sv"
    source.write_text("module idle (input logic unread_i);\nendmodule\n")
    assert f"{source}:1:" in lint(load_design("idle", [source]))


def test_a_narrow_parameter_draws_a_warning_only_if_its_value_does_not_fit(tmp_path):
    source = tmp_path / "flag.sv"
    source.write_text("module flag #(bit ON = 0) (output logic o);\n  assign o = ON;\nendmodule\n")
    assert lint(load_design("flag", [source], {"ON": 1})) == ""
    assert "WIDTH" in lint(load_design("flag", [source], {"ON": 2}))
