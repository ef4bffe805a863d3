"""What cores that were written for another simulator rely on."""

import shutil

import pytest
import yaml

from sigbench.backends.fpga.design import load_design
from sigbench.backends.fpga.simulator import SimulationError, simulate
from sigbench.store import load_run
from sigbench.system.errors import UserError
from sigbench.system.paths import ROOT

ROM = """
module rom (input clk_i, input [1:0] address_i, output [7:0] word_o, output [7:0] last_o);
  reg [7:0] words[0:3], line[0:199];
  integer i;
  initial $readmemh("D:/cores/words.hex", words);
  always @(posedge clk_i) for (i = 0; i < 200; i = i + 1) line[i] <= i;
  assign {word_o, last_o} = {words[address_i], line[199 - address_i]};
endmodule
"""


def test_an_image_with_its_authors_path_and_no_last_newline_and_a_long_loop(tmp_path):
    (tmp_path / "rom.v").write_text(ROM)
    (tmp_path / "words.hex").write_text("01\n02\n03\nfe")
    outputs = simulate("rom", [tmp_path / "rom.v"]).drive(address_i=[0, 3])
    assert (outputs["word_o"].tolist(), outputs["last_o"][1]) == ([1, 0xFE], 196)


def test_a_missing_image_is_named(tmp_path):
    (tmp_path / "rom.v").write_text(ROM)
    with pytest.raises(SimulationError, match=r"memory image .*words\.hex is missing"):
        simulate("rom", [tmp_path / "rom.v"])


def test_vhdl_is_refused_with_a_remedy(tmp_path):
    (tmp_path / "keccak.vhd").write_text("")
    with pytest.raises(UserError, match="reads no VHDL; translate it"):
        load_design("keccak", [tmp_path / "keccak.vhd"])


@pytest.mark.full
def test_a_core_that_needs_cleared_registers_and_no_stalls_keeps_its_figures(sigbench, tmp_path):
    core = shutil.copytree(ROOT / "examples/rtl-core", tmp_path / "core") / "toy_core.sv"
    text = core.read_text().replace("if (out_ready_i) state_d", "state_d")
    text = text.replace("product;\n  logic [29:0]", "product, unset_q;\n  logic [29:0]")
    text = text.replace("out_data_o  = product;", "out_data_o  = product ^ unset_q;")
    core.write_text(
        text.replace("    state_q <= rst_i", "    unset_q <= unset_q;\nstate_q <= rst_i")
    )
    config = {"name": "c", "plugins": "core", "schemes": "toy-gf64", "implementations": "example/*"}
    (tmp_path / "c.yaml").write_text(yaml.safe_dump(config | {"platforms": "artix7"}))
    assert "check-failed" in sigbench("run", "c.yaml", status=1).stdout

    manifest = core.with_name("impl.yaml")
    manifest.write_text(manifest.read_text() + "  power-up: zero\n")
    sigbench("run", "c.yaml")
    [cell] = load_run(tmp_path / "results/c").cells
    assert cell.figure("sign", "latency").value > 0
    assert any("only if its streams never stall" in note for note in cell.notes)
    checked = sigbench("check", "example/rtl-core", "--plugins", "core", status=1).stdout
    assert "with random stalls and resets" in checked
