import re
import shutil

import pytest
from harness.workbench import ROOT, exported_rows
from importers.result_files import PQM4, SPEED_SIG, SUPERCOP

from sigbench.importers import read_file
from sigbench.store import CellId, CellResult, Figure, RunFolder, RunInfo, load_run
from sigbench.store.results import Stint


@pytest.fixture
def imports(sigbench, tmp_path):
    def run(text, *options, status=0):
        (tmp_path / "their results").write_text(text)
        return sigbench("import", "their results", "--results", "out", *options, status=status)

    return run


def stored(tmp_path):
    return load_run(tmp_path / "out").cells


def test_what_the_file_omits_is_unstated_until_supplied(imports, tmp_path):
    assert "Unstated: cpu, board, clock, compiler, flags, message length." in imports(PQM4).stdout
    options = ["--platform", "Cortex-M4", "--clock", "24 MHz", "--message-length", "59"]
    imports(PQM4, *options, "--scheme", "Dilithium2=dilithium-r3-2")
    cells = stored(tmp_path)
    assert [
        (cell.id.scheme, cell.id.platform, cell.machine.stated()["clock"]) for cell in cells
    ] == [
        ("ml-dsa-44", "unstated", "unstated"),
        ("dilithium2", "unstated", "unstated"),
        ("ml-dsa-44", "cortex-m4", "24 MHz"),
        ("dilithium-r3-2", "cortex-m4", "24 MHz"),
    ]
    assert "The scheme's revision is unstated." in cells[1].notes
    assert [figure.message_length for figure in cells[3].figures] == [None, 59, 59]


@pytest.mark.parametrize(
    ("name", "secret_key", "scheme"),
    [
        ("Dilithium2", 2528, "dilithium-r3-2"),
        ("Dilithium2", 2560, "ml-dsa-44"),
        ("Dilithium2", 2544, "dilithium2"),
        ("ML-DSA-44", 2528, "ml-dsa-44-other-revision"),
    ],
)
def test_sizes_decide_the_revision(imports, tmp_path, name, secret_key, scheme):
    imports(SPEED_SIG.replace("Dilithium2", name).replace("2528", str(secret_key)))
    assert [cell.id.scheme for cell in stored(tmp_path)] == [scheme]


@pytest.mark.parametrize(
    ("text", "option", "message"),
    [
        (SPEED_SIG, "--compiler=clang", "gives the compiler as 'gcc (12.2.0)'"),
        (SPEED_SIG, "--scheme=dilithium2=ml-dsa-44", "are not those of ml-dsa-44"),
        (SPEED_SIG, "--scheme=dilitium2=ml-dsa-44", "did you mean 'dilithium2'"),
        (SPEED_SIG, "--scheme=ml-dsa-44", "NAME-IN-FILE=SCHEME"),
        (SUPERCOP, "--message-length=32", "gives its message lengths"),
        (PQM4.replace("19032", "1"), "--board=ours", "their results:23:"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_refused_import_writes_nothing(imports, tmp_path, text, option, message):
    assert message in imports(text, option, status=2).stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("text", [PQM4, SPEED_SIG, SUPERCOP], ids=["pqm4", "liboqs", "supercop"])
def test_importing_a_copy_adds_nothing(imports, text):
    assert all(line.startswith("warning: their") for line in imports(text).stderr.splitlines())
    assert "Added 0 cells" in imports(text + "\n").stdout


def test_other_figures_under_one_name_are_both_kept(imports, tmp_path):
    imports(SPEED_SIG)
    imports(SPEED_SIG.replace("150000", "150001"))
    found = [(cell.id.build, cell.figures[1].value) for cell in stored(tmp_path)]
    assert found == [("published", 150000), ("published-2", 150001)]


def test_a_run_in_the_folder_loses_nothing(imports, tmp_path):
    done = CellId(scheme="toysign", implementation="supercop/avx2", platform="x86", build="o3")
    pending = done.model_copy(update={"build": "o3-2"})
    figure = Figure(operation="sign", metric="latency", value=9, unit="ns", evidence="measured")
    folder = RunFolder(tmp_path / "out")
    started = "2025-01-01T00:00:00Z"
    info = RunInfo(
        name="ours", version="0", started=started, config_digest="d", planned=[done, pending]
    )
    info.stints.append(Stint(id="first", started=started, version="0"))
    folder.write_info(info)
    folder.write_cell(CellResult(id=done, status="ok", stint="first", figures=[figure]))
    before = {path: path.read_bytes() for path in folder.path.glob("cells/*.json")}

    imports(SUPERCOP, "--platform", "x86", "--build", "o3")

    assert before == {path: path.read_bytes() for path in before}
    found = [(cell.id.build, cell.figures[0].evidence) for cell in stored(tmp_path)]
    assert found == [("o3", "measured"), ("o3-3", "published")]
    after = folder.info()
    assert (after.planned, after.finished) == (info.planned, None)
    assert "Added 0 cells" in imports(SUPERCOP, "--platform", "x86", "--build", "o3").stdout


def test_a_run_of_format_1_keeps_every_figure_and_call(imports, tmp_path):
    original = ROOT / "tests/harness/stored/format-1"
    shutil.copytree(original, tmp_path / "out")

    imports(SUPERCOP)

    def content(cells):
        return [(cell.id, cell.status, cell.figures, cell.observations()) for cell in cells]

    run = load_run(tmp_path / "out")
    *measured, imported = run.cells
    assert content(measured) == content(load_run(original).cells)
    assert (imported.id.implementation, run.lost, run.strays) == ("supercop/avx2", [], [])
    [earlier] = (tmp_path / "out/earlier").iterdir()
    for path in original.rglob("*.*"):
        assert (earlier / path.relative_to(original)).read_bytes() == path.read_bytes()
    assert "Added 0 cells" in imports(SUPERCOP).stdout


def test_every_format_reaches_the_export_and_the_report(imports, sigbench, tmp_path):
    for text in (PQM4, SPEED_SIG, SUPERCOP):
        imports(text)
    rows = exported_rows(sigbench, "out")
    assert {row["evidence"] for row in rows} == {"published"}
    key = ("scheme", "implementation", "message_length", "value", "unit")
    signing = [row for row in rows if (row["operation"], row["metric"]) == ("sign", "latency")]
    assert sorted(tuple(row[part] for part in key) for row in signing) == [
        ("dilithium-r3-2", "liboqs/0.13.0", "", "150000", "ticks"),
        ("dilithium2", "pqm4/clean", "", "50", "cycles"),
        ("ml-dsa-44", "pqm4/fast", "", "4000", "cycles"),
        ("toysign", "supercop/avx2", "59", "200", "cycles"),
    ]
    sigbench("report", "out", "--reports", "report")
    report = (tmp_path / "report/report.md").read_text()
    assert "published" in report and "150,000" in report


def test_pqm4s_figures_survive_import_and_export(imports, sigbench, tmp_path):
    imports(PQM4)
    (tmp_path / "again.csv").write_text(sigbench("export", "out", "--format", "pqm4").stdout)
    again = read_file(tmp_path / "again.csv")[1].cells
    assert {cell.id.scheme: cell.figures for cell in again} == {
        cell.id.scheme: cell.figures for cell in stored(tmp_path)
    }


@pytest.mark.full
def test_real_files_reach_the_export_and_the_report(sigbench, shared, tmp_path):
    for name in ("pqm4-benchmarks.csv", "liboqs-speed_sig.txt", "supercop-sha256-aarch64.txt"):
        sigbench("import", shared / "samples/results" / name, "--results", "out")
    rows = exported_rows(sigbench, "out")
    assert {row["evidence"] for row in rows} == {"published"}
    key = ("scheme", "implementation", "operation", "metric", "message_length")
    found = {tuple(row[part] for part in key): (row["value"], row["unit"]) for row in rows}
    assert found["ml-dsa-44", "pqm4/m4f", "sign", "latency", ""] == ("3943121", "cycles")
    assert found["ml-dsa-44", "pqm4/m4f", "verify", "stack", ""] == ("8912", "bytes")
    assert found["dilithium-r3-3", "liboqs/0.12.0-rc1", "sign", "latency", ""] == (
        "146133",
        "ticks",
    )
    hashing = [row for row in rows if row["operation"] == "hash"]
    assert (len(hashing), hashing[0]["median"], hashing[0]["unit"]) == (200, "1387", "ticks")
    assert not any(row["scheme"].startswith("ml-kem") for row in rows)
    sigbench("report", "out", "--reports", "report")
    assert "published" in (tmp_path / "report/report.md").read_text()


def test_a_file_that_a_run_of_format_1_holds_is_not_added_again(imports, tmp_path):
    imports(PQM4)
    count = len(load_run(tmp_path / "out").cells)
    for path in tmp_path.glob("out/cells/*.json"):  # as format 1 wrote it
        path.write_text(re.sub(r'("(?:min|max)":\d+)', r"\1.0", path.read_text()))
    imports(PQM4)
    assert len(load_run(tmp_path / "out").cells) == count
