"""Reading the `rtl` section, and the files that it leads to."""

import shutil

import pytest

from sigbench.backends.fpga.core import load_core
from sigbench.backends.fpga.design import load_design
from sigbench.backends.fpga.simulator import simulate
from sigbench.backends.fpga.testing import rtl_cell
from sigbench.backends.fpga.verilator import model_name, read_outside, synthesis_inputs
from sigbench.system.errors import UserError
from sigbench.system.paths import ROOT

EXAMPLE = ROOT / "examples" / "rtl-core"


def edited_core(folder, old="", new="", parameters=None):
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    text = (folder / "impl.yaml").read_text()
    assert old in text
    (folder / "impl.yaml").write_text(text.replace(old, new, 1))
    return load_core(rtl_cell("example/rtl-core", "toy-gf64", parameters, [folder]))


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("width: 64", "width: 48", 8, "32 or 64 bits"),
        ("top: toy_core", "tpo: toy_core", 7, "did you mean 'top'"),
        ("top: toy_core", "top: toy core; exit", 7, "not a Verilog name"),
        ("  top: toy_core\n", "", 11, "no top module is named"),
        ("{DIGIT: 4}", "{DIGIT: four}", 9, "neither a whole number nor"),
        ("signature: 8}", "signature: 0}", 10, "give the bytes of"),
        ("{random: 8}", "{randon: 8}", 13, "write one of {word: N}"),
        ("{random: 8}", "{random: -1}", 13, "between 0 and"),
        ("{random: 8}", "{random: $DIGTI}", 13, "did you mean 'DIGIT'"),
        ("{random: 8}", "random", 13, "write {random: N}"),
        ("{word: 0}", "{word: 0x10000000000000000}", 13, "does not fit 64 unsigned bits"),
        ("[sk, pk]", '[sk, "pk[:3]", "pk[4:]"]', 14, "byte 3 of pk is never received"),
        ("[sk, pk]", '[sk, "pk[0:9]"]', 14, "within 8 bytes"),
        ("[sk, pk]", '[sk, "pk[3]"]', 14, "not a slice"),
        ("sk, message-length", "sk, mesage-length", 16, "did you mean 'message-length'"),
        ("{word: 2}, pk", "{word: 2}, sk", 19, "sk has no place here"),
        ("[verdict]", "[{bytes: 8}]", 20, "must give a verdict"),
        ("    verify:", "    check:", 19, "signature-length has no place here"),
        ("    keygen:", "    make-keys:", 11, "keygen must be described"),
        ("    multiplier:", "    sign-cached:", 22, "name of an operation"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, line, message):
    with pytest.raises(UserError) as caught:
        edited_core(tmp_path, old, new)
    assert f"impl.yaml:{line}: " in str(caught.value)
    assert message in str(caught.value)


def test_a_builds_parameters_reach_the_core_and_its_modules(tmp_path):
    core = edited_core(tmp_path, parameters={"DIGIT": 32})
    designs = (core.whole, core.parts["multiplier"], core.commands["multiplier"].design)
    assert [(design.top, design.parameters) for design in designs] == [
        (top, {"DIGIT": 32}) for top in ("toy_core", "gf64_multiplier", "gf64_multiplier_bench")
    ]


def test_a_command_with_a_design_of_its_own_is_sized_alone(tmp_path):
    core = edited_core(tmp_path, "    sign:\n", "    sign:\n      parameters: {DIGIT: 2}\n")
    assert {name: part.parameters for name, part in core.parts.items()} == {
        "sign": {"DIGIT": 2},
        "multiplier": {"DIGIT": 4},
    }


def write_rom(folder, image="2a\n07\n"):
    (folder / "rtl").mkdir(parents=True)
    (folder / "width é.svh").write_text("localparam int Width = 72;\n")
    (folder / "rtl" / "my image.hex").write_text(image)
    (folder / "rtl" / "a rom.sv").write_text(
        "module rom #(parameter logic [63:0] BASE = 0)\n"
        "  (input logic a_i, output logic [71:0] d_o);\n"
        '`include "../width é.svh"\n'
        '  logic [7:0] image[2];\n  initial $readmemh("my image.hex", image);\n'
        "  assign d_o = Width'({BASE, image[a_i]});\nendmodule\n"
    )
    return [folder / "rtl" / "a rom.sv"]


def test_a_design_is_known_by_its_content_wherever_it_lies(tmp_path):
    first, moved, changed = (
        load_design("rom", write_rom(tmp_path / name, image))
        for name, image in (("one", "1\n2\n"), ("two $x", "1\n2\n"), ("three", "1\n3\n"))
    )
    assert first.digest == moved.digest != changed.digest


def test_headers_memory_images_and_wide_values_reach_the_simulator(tmp_path):
    base = 0xFEDCBA9876543210
    rom = simulate("rom", write_rom(tmp_path / "a b"), {"BASE": base})
    assert rom.drive(a_i=[1, 0])["d_o"].tolist() == [base << 8 | 0x07, base << 8 | 0x2A]


@pytest.mark.parametrize(
    ("width", "digit", "message"),
    [(48, 4, "impl.yaml:8: rtl.width"), (64, "wide", "builds.one.parameters.DIGIT: give")],
)
def test_a_mistake_stops_a_run_before_it_starts(sigbench, tmp_path, width, digit, message):
    manifest = shutil.copytree(EXAMPLE, tmp_path / "core") / "impl.yaml"
    manifest.write_text(manifest.read_text().replace("width: 64", f"width: {width}"))
    (tmp_path / "run.yaml").write_text(
        "plugins: [core]\nschemes: [toy-gf64]\nimplementations: [example/rtl-core]\n"
        f"platforms: [artix7]\nbuilds: {{one: {{parameters: {{DIGIT: {digit}}}}}}}\n"
    )
    assert message in sigbench("run", "run.yaml", "--dry-run", status=2).stderr


def test_an_image_that_a_define_names_is_part_of_the_design(tmp_path):
    (tmp_path / "rom.sv").write_text("module rom; initial $readmemh(`ROM, image); endmodule\n")
    digests = set()
    for image in "12":
        (tmp_path / "a.hex").write_text(image)
        design = load_design("rom", [tmp_path / "rom.sv"], {}, {"ROM": '"a.hex"'})
        assert not design.may_read_outside
        digests.add(design.digest)
    assert len(digests) == 2


def test_files_whose_paths_are_worked_out_are_seen(tmp_path):
    header, image = tmp_path / "width.svh", tmp_path / "image.hex"
    (tmp_path / "rom.sv").write_text(
        '`define IN(name) `"`FOLDER/name`"\n'
        "module rom (input logic a_i, output logic [7:0] d_o);\n`include `IN(width.svh)\n"
        "  logic [7:0] image[2];\n"
        f'  initial $readmemh({{"{tmp_path}/", "image", ".hex"}}, image);\n'
        "  assign d_o = image[a_i];\nendmodule\n"
    )
    header.write_text("// one\n")
    image.write_text("1 2\n")
    design = load_design("rom", [tmp_path / "rom.sv"], {}, {"FOLDER": str(tmp_path)})
    assert {str(header), str(image)} <= read_outside(design).keys()
    name, inputs = model_name(design), synthesis_inputs(design)
    image.write_text("1 3\n")
    assert model_name(design) == name and synthesis_inputs(design) != inputs
    header.write_text("// two\n")
    assert model_name(design) != name
