"""Yosys's netlists beside their RTL."""

from dataclasses import replace

import pytest

from sigbench.backends.fpga import equivalence, yosys
from sigbench.backends.fpga.core import load_core
from sigbench.backends.fpga.design import load_design
from sigbench.backends.fpga.testing import rtl_cell
from sigbench.build import Runtime
from sigbench.system.errors import CellFailure
from sigbench.system.paths import ROOT

ADDER = """
module adder (input logic clk_i, rst_i, input logic [7:0] a_i, output logic [7:0] sum_o, idle_o);
  always_ff @(posedge clk_i) sum_o <= rst_i ? '0 : sum_o + a_i + 8'(a_i == `ODD_ONE);
  always_ff @(posedge clk_i) idle_o <= idle_o + `STEP;  // never set
endmodule
"""
MEMORY = """
module memory #(parameter int WIDTH = 1, ADDRESS = 1, MODE = 0) (
    input logic clk_i, enable_i, input logic [1:0] write_i, input logic [5:0] a_i, b_i,
    input logic [WIDTH-1:0] data_i, output logic [WIDTH-1:0] a_o, b_o);
  // Few addresses, so that they meet; spread out, so that no bit of one is constant.
  wire [ADDRESS-1:0] a = ADDRESS'({3{a_i}}), b = ADDRESS'({3{b_i}});
  logic [WIDTH-1:0] words[2**ADDRESS];
  initial for (int i = 0; i < 64; i++) words[ADDRESS'({3{6'(i)}})] = WIDTH'({3{i * 32'h9e3779b9}});
  always_ff @(posedge clk_i) begin
    if (enable_i && write_i[0]) words[a] <= data_i;
    if (MODE == 1 && enable_i) a_o <= words[a];
    if (MODE == 2 && enable_i) a_o <= write_i[0] ? data_i : words[a];
    if (MODE == 3 && enable_i && !write_i[0]) a_o <= words[a];
    if (MODE < 2 && write_i[1]) b_o <= words[b];
  end
endmodule
"""


def netlist_of(design):
    return yosys.estimate(design, yosys.find_yosys()).netlist


def edited(design, old, new):
    assert any(old in text for text in design.files.values())
    return replace(
        design, files={key: text.replace(old, new) for key, text in design.files.items()}
    )


@pytest.mark.full
def test_a_rare_difference_is_found_and_an_unset_output_is_excused(tmp_path):
    (tmp_path / "adder.sv").write_text(ADDER)

    def adder(odd_one, step):
        return load_design("adder", [tmp_path / "adder.sv"], {}, {"ODD_ONE": odd_one, "STEP": step})

    equivalence.compare_on_random_inputs(adder("256", "1"), adder("256", "2"))
    with pytest.raises(CellFailure, match=r"netlist of adder is not its RTL: sum_o is 0x"):
        equivalence.compare_on_random_inputs(adder("256", "1"), adder("77", "1"))


@pytest.mark.full
def test_the_butterfly_is_mapped_rightly_only_with_its_register_kept():
    core = load_core(rtl_cell("dilithium/rtl", "ml-dsa-44"))
    butterfly = replace(core.whole, top="dilithium_butterfly", parameters={})
    equivalence.compare_on_random_inputs(butterfly, netlist_of(butterfly))
    unkept = edited(butterfly, b"(* keep *) coeff_t b_q", b"coeff_t b_q")
    with pytest.raises(CellFailure, match="is not its RTL") as caught:
        equivalence.compare_on_random_inputs(unkept, netlist_of(unkept))
    assert caught.value.status == "check-failed"


@pytest.mark.full
def test_unpacked_ports_are_compared_whichever_way_they_run(tmp_path):
    (tmp_path / "mix.sv").write_text(
        "module mix (input logic [3:0] a_i[2][3], b_i[2:1], output logic [69:0] c_o[2]);\n"
        "  assign c_o = '{70'(a_i[0][1] - b_i[1]), 70'({a_i[1][2], b_i[2]}) << 60};\nendmodule\n"
    )
    design = load_design("mix", [tmp_path / "mix.sv"])
    netlist = netlist_of(design)
    equivalence.compare_on_random_inputs(design, netlist)
    with pytest.raises(CellFailure, match="c_o is"):
        equivalence.compare_on_random_inputs(edited(design, b"[1][2]", b"[1][0]"), netlist)


@pytest.mark.full
def test_a_whole_core_is_compared_on_its_commands():
    cell = rtl_cell("example/rtl-core", "toy-gf64", plugins=[ROOT / "examples/rtl-core"])
    core, runtime = load_core(cell), Runtime.of(cell.platform)
    equivalence.compare_on_commands(core, core.whole, netlist_of(core.whole), runtime)
    slower = replace(core.whole, parameters={"DIGIT": 2})
    with pytest.raises(CellFailure, match="other bytes or cycles in keygen"):
        equivalence.compare_on_commands(core, core.whole, slower, runtime)


@pytest.mark.full
@pytest.mark.parametrize(
    ("width", "address", "mode"),
    [(72, 9, 0), (36, 9, 0), (36, 10, 1), (9, 11, 2), (4, 13, 3), (2, 13, 2), (1, 16, 1)],
)
def test_our_block_ram_does_what_yosys_expects_of_it(tmp_path, width, address, mode):
    (tmp_path / "memory.sv").write_text(MEMORY)
    parameters = {"WIDTH": width, "ADDRESS": address, "MODE": mode}
    design = load_design("memory", [tmp_path / "memory.sv"], parameters)
    estimate = yosys.estimate(design, yosys.find_yosys())
    assert estimate.resources.bram > 0
    equivalence.compare_on_random_inputs(design, estimate.netlist)
