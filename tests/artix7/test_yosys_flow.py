"""Counting netlists, finding the pinned Yosys, and running it."""

import importlib.metadata
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends import make_backend
from sigbench.backends.fpga import equivalence, yosys
from sigbench.backends.fpga.bench import Bench
from sigbench.backends.fpga.core import load_core
from sigbench.backends.fpga.design import load_design
from sigbench.backends.fpga.netlist import UnknownCell, count_resources, pair_luts
from sigbench.backends.fpga.testing import rtl_cell
from sigbench.system.errors import CellFailure
from sigbench.system.paths import ROOT

EXAMPLE = ROOT / "examples" / "rtl-core"
MULTIPLIER = [EXAMPLE / "gf64_multiplier.sv"]


def cell(kind, **ports):
    pins = {port: [net] for port, net in ports.items()}
    return {"type": kind, "parameters": {"INIT": "01"}, "connections": pins}


def lut(output, *inputs):
    return cell(f"LUT{len(inputs)}", O=output, **{f"I{i}": net for i, net in enumerate(inputs)})


def module(*cells):
    return {"ports": {}, "cells": dict(enumerate(cells))}


def count(*cells):
    return count_resources({"top": module(*cells)}, "top")


def test_cells_count_as_vivado_counts_them():
    kinds = "SRLC32E RAM64X1S RAM32X1D RAM64M RAM256X1S FDRE FDCE LDCE RAMB36E1 RAMB18E1 DSP48E1"
    used = count(*map(cell, [*kinds.split(), "CARRY4", "MUXF8", "INV"]), lut(9, *range(2, 8)))
    assert (used.lut, used.ff, used.bram, used.dsp) == (1 + 1 + 2 + 4 + 4 + 1, 3, 1.5, 1)
    assert used.cells["INV"] == 1


@pytest.mark.parametrize(
    ("cells", "sites"),
    [
        ([lut(20, 2, 3, 4), lut(21, 4, 5, 6)], 1),
        ([lut(20, 2, 3, 4), lut(21, 4, 5, 6, 7)], 2),
        ([lut(20, 2, 3), lut(21, 4, 5)], 2),
        ([lut(20, 2, "0"), lut(21, 4, "0")], 2),
        ([lut(20, 2, 3), lut(21, 2, 3), lut(22, 2, 3)], 2),
        ([lut(20, 2, 3), lut(21, 2, 3), cell("MUXF7", I0=20, I1=9, S=8)], 2),
        ([lut(20, 2, 3), lut(21, 2, 3), cell("MUXF7", I0=8, I1=9, S=20)], 1),
    ],
)
def test_luts_pair_if_they_share_an_input_fit_five_and_feed_no_wide_mux(cells, sites):
    assert count(*cells).lut == sites


@given(st.lists(st.frozensets(st.integers(0, 11), min_size=1, max_size=5), max_size=30))
def test_pairs_are_legal_and_none_is_left(luts):
    def fit(first, second):
        return luts[first] & luts[second] and len(luts[first] | luts[second]) <= 5

    pairs = pair_luts(luts)
    paired = [index for pair in pairs for index in pair]
    single = set(range(len(luts))) - set(paired)
    assert len(set(paired)) == len(paired)
    assert all(fit(*pair) for pair in pairs)
    assert not any(fit(first, second) for first in single for second in single if first < second)


def test_a_kept_module_counts_once_for_each_instance():
    modules = {
        "top": module(cell("kept"), cell("kept"), cell("FDRE")),
        "kept": module(lut(20, 2, 3), lut(21, 2, 3), cell("FDRE")),
        "FDRE": {"attributes": {"blackbox": 1}, "cells": {}},
    }
    used = count_resources(modules, "top")
    assert (used.lut, used.unpaired_lut, used.ff) == (2, 4, 3)


def test_a_cell_of_unknown_size_is_not_free():
    with pytest.raises(UnknownCell, match="vendor_ip"):
        count(cell("vendor_ip"))


def test_the_delay_is_the_last_of_the_slowest_abc9_run():
    run = "Executing ABC9.\nABC: P:  Del = {}.00.  Ar = 5.0.\nABC: A:  Del = {}.00.  Ar = 4.0.\n"
    assert yosys.logic_delay(run.format(9000, 3379) + run.format(2000, 1500)) == 3.379
    assert yosys.logic_delay("Executing ABC9 pass.\n") is None


@pytest.fixture
def stand_in(tmp_path, private_cache, monkeypatch):
    monkeypatch.delenv(yosys.PATH_VARIABLE, raising=False)

    def make(version="0.69", action="exit 0"):
        program = tmp_path / "my tools" / "yosys"
        program.parent.mkdir()
        banner = f'[ "$1" = -V ] && echo "Yosys {version} (git sha1 0)" && exit\n'
        program.write_text(f"#!/bin/sh\n{banner}{action}\n")
        program.chmod(0o755)
        return program

    return make


@pytest.mark.parametrize(
    ("version", "kind"),
    [("0.69", "native"), ("0.69+", "native"), ("0.69+12", "YoWASP"), ("0.23", "YoWASP")],
)
def test_only_the_pinned_version_on_path_is_preferred(stand_in, monkeypatch, version, kind):
    monkeypatch.setenv("PATH", str(stand_in(version).parent))
    assert yosys.find_yosys().version == f"Yosys 0.69 ({kind})"


def test_a_named_yosys_of_another_version_is_refused(stand_in):
    with pytest.raises(CellFailure, match=r"is Yosys 0\.71; name Yosys 0\.69") as caught:
        yosys.find_yosys(str(stand_in("0.71")))
    assert caught.value.status == "unavailable"


def test_the_package_of_another_version_is_not_used(stand_in, monkeypatch):
    monkeypatch.setenv("PATH", str(stand_in("0.23").parent))
    monkeypatch.setattr(importlib.metadata, "version", lambda name: "0.71.0.0")
    with pytest.raises(CellFailure, match="make setup"):
        yosys.find_yosys()


@pytest.mark.parametrize(
    ("action", "status", "reason"),
    [
        ("sleep 30", "timeout", "raise synthesis-timeout"),
        ("kill -KILL $$", "crashed", "killed by signal 9"),
        ("echo 'hdl/gf64_multiplier.sv:3:1: error: no'; exit 1", "build-failed", "rtl-core/gf64"),
    ],
)
def test_failures_are_told_apart(stand_in, action, status, reason):
    tool = yosys.find_yosys(str(stand_in(action=action)))
    with pytest.raises(CellFailure, match=reason) as caught:
        yosys.estimate(
            load_design("gf64_multiplier", MULTIPLIER), tool, 1 if "sleep" in action else 60
        )
    assert caught.value.status == status


def test_a_parameter_that_the_top_lacks_is_refused(stand_in):
    design = load_design("gf64_multiplier", MULTIPLIER, {"DIGITS": 8})
    with pytest.raises(CellFailure, match="gf64_multiplier has no parameter DIGITS"):
        yosys.estimate(design, yosys.find_yosys(str(stand_in())))


def test_each_design_is_synthesised_once_and_only_when_asked_for(stand_in, tmp_path, monkeypatch):
    compared = []
    for name in ("compare_on_random_inputs", "compare_on_commands"):
        monkeypatch.setattr(equivalence, name, lambda *given: compared.append(given))
    netlist = {"modules": dict.fromkeys(("toy_core", "gf64_multiplier"), module(lut(9, 2)))}
    program = stand_in(
        action=f"echo >> \"$0.runs\"; echo '{json.dumps(netlist)}' > netlist.json; : > cells.v"
    )
    cell = rtl_cell("example/rtl-core", "toy-gf64", plugins=[EXAMPLE])
    cell = replace(cell, operations=("keygen", "sign", "multiplier"))
    settings = {"synthesis": "yosys", "yosys": str(program)}
    backend = make_backend(cell.catalog, cell.platform, settings)
    bench, runs = Bench(tmp_path, "", core=load_core(cell)), program.with_suffix(".runs")

    assert backend.synthesise(replace(cell, metrics=("latency", "fmax")), bench) == []
    assert not runs.exists()
    for _ in range(2):
        found = backend.synthesise(replace(cell, metrics=("lut", "slices")), bench)
        assert [
            (f.operation, f.metric, f.value, f.evidence, f.details.stated()["tool"]) for f in found
        ] == [(name, "lut", 1, "estimated", "Yosys 0.69 (native)") for name in ("", "multiplier")]
    assert len(runs.read_text()) == 2
    assert len(compared) == 8  # both ways, for both designs, each time


KNOWN_SIZE = """
module known #(parameter int BITS = 1) (
    input logic clk_i, write_i, input logic [9:0] address_i, input logic [35:0] data_i,
    input logic [BITS-1:0][5:0] groups_i, input logic [15:0] a_i, b_i,
    output logic [35:0] read_o, output logic [BITS-1:0] parity_o, output logic [31:0] product_o);
  logic [35:0] memory[1024];
  assign product_o = a_i * b_i;
  always_ff @(posedge clk_i) begin
    if (write_i) memory[address_i] <= data_i;
    read_o <= memory[address_i];
    for (int i = 0; i < BITS; i++) parity_o[i] <= ^groups_i[i] ^ `INVERT;
  end
endmodule
"""


@pytest.mark.full
def test_yosys_sizes_a_design_whose_size_is_known(tmp_path):
    (tmp_path / "known é.sv").write_text(KNOWN_SIZE)
    design = load_design("known", [tmp_path / "known é.sv"], {"BITS": 24}, {"INVERT": "1'b1"})
    estimate = yosys.estimate(design, yosys.find_yosys())
    used = estimate.resources
    assert (used.ff, used.bram, used.dsp) == (24, 1, 1)
    assert 24 <= used.lut <= used.unpaired_lut <= 48
    assert 0.3 < estimate.logic_delay < 6


@pytest.mark.full
def test_the_synth_command(sigbench):
    output = sigbench("synth", *MULTIPLIER, "--top", "gf64_multiplier", "-G", "DIGIT=1", "--path")
    assert f"ff           {3 * 64 + 7}\n" in output.stdout
    assert "Latest arrival time" in output.stdout


def test_the_synth_command_refuses_bad_input(sigbench):
    assert "no such file" in sigbench("synth", "absent.sv", "--top", "t", status=2).stderr
    assert (
        "NAME=INTEGER" in sigbench("synth", *MULTIPLIER, "--top", "t", "-G", "N", status=2).stderr
    )
