import csv
import io
import statistics
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from importers.result_files import PQM4, SPEED_SIG, SUPERCOP, measurement, supercop
from importers.vivado_files import hierarchy, timing, utilization

from sigbench.importers import read_file
from sigbench.system.errors import UserError


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("formats") / "results"

    def read_content(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(path)[1]

    return read_content


def values(cell):
    assert {figure.evidence for figure in cell.figures} == {"published"}
    return {(f.operation, f.metric): (f.value, f.unit) for f in cell.figures}


def test_pqm4_gives_every_figure_of_signatures_and_none_of_kems(read):
    reading = read(PQM4)
    assert [(cell.id.scheme, cell.id.implementation) for cell in reading.cells] == [
        ("ml-dsa-44", "pqm4/fast"),
        ("dilithium2", "pqm4/clean"),
    ]
    cell = reading.cells[0]
    assert values(cell) == {
        ("keygen", "latency"): (1500, "cycles"),
        ("sign", "latency"): (4000, "cycles"),
        ("verify", "latency"): (1300, "cycles"),
        ("keygen", "stack"): (3800, "bytes"),
        ("sign", "stack"): (4400, "bytes"),
        ("verify", "stack"): (900, "bytes"),
        ("keygen", "hash-share"): (79.5, "%"),
        ("sign", "hash-share"): (60.5, "%"),
        ("verify", "hash-share"): (0, "%"),
        ("", "code-size"): (19032, "bytes"),
    }
    signing = cell.figures[1]
    assert (signing.n, signing.details.stated()) == (100, {"min": 2000, "max": 9000})
    assert (signing.low, signing.high, signing.message_length) == (None, None, None)
    assert cell.figures[-1].details.stated() == {"text": 19000, "data": 8, "bss": 24}
    assert {cell.id.platform, *cell.machine.stated().values(), *cell.build.stated().values()} == {
        "unstated"
    }
    assert reading.warnings == ["rows of key encapsulation schemes left out: 2"]


def resaved(text, edit=lambda field: field, **dialect):
    out = io.StringIO()
    rows = csv.reader(io.StringIO(text))
    csv.writer(out, **dialect).writerows([edit(field) for field in row] for row in rows)
    return out.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        resaved(PQM4, quoting=csv.QUOTE_ALL),
        resaved(PQM4, delimiter="\t"),
        resaved(PQM4, lambda field: field.replace(".5", ",5"), delimiter=";"),
        resaved(PQM4, lambda field: f"{int(field):,}" if field.isdigit() else field),
        resaved(PQM4, lambda field: f" {field} "),
        "".join(f"remark,{line}" for line in PQM4.splitlines(keepends=True)),
        "Our board,,\n,,\n" + PQM4.replace(",,,,,", ""),
    ],
)
def test_pqm4_as_spreadsheets_save_it(read, saved):
    assert read(saved).cells == read(PQM4).cells


@pytest.mark.parametrize("text", [PQM4, SPEED_SIG, SUPERCOP])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_marks_and_line_ends_change_nothing(read, text, encoding):
    assert read(text.replace("\n", "\r\n\r\n").encode(encoding)).cells == read(text).cells


@pytest.mark.parametrize("text", [SPEED_SIG, SUPERCOP])
def test_text_copied_from_a_terminal_or_a_web_page(read, text):
    copied = "\n".join(f"\x1b[1;32m{line}\x1b[0m" for line in text.splitlines())
    assert read(copied.replace(" ", "\N{NO-BREAK SPACE}")).cells == read(text).cells


@pytest.mark.parametrize(
    ("system", "heading", "unit"),
    [
        ("x86_64-Linux-6.1.0", "CPU cycles: mean", "ticks"),
        ("ARM64-Windows-10.0", "CPU cycles: mean", "ticks"),
        ("", "CPU cycles: mean", "ticks"),
        ("aarch64-Linux-6.1.0", "CPU cycles: mean", "cycles"),
        ("aarch64-Linux-6.1.0", "High-prec time (ns): mean", "ns"),
    ],
)
def test_speed_sig_has_the_unit_of_its_counter(read, system, heading, unit):
    text = SPEED_SIG.replace("x86_64-Linux-6.1.0", system).replace("CPU cycles: mean", heading)
    (cell,) = read(text).cells
    assert values(cell) == {
        ("keygen", "latency"): (60000, unit),
        ("sign", "latency"): (150000, unit),
        ("verify", "latency"): (50000, unit),
    }
    assert [figure.n for figure in cell.figures] == [100000, 40000, 120000]
    assert cell.sizes == {"public-key": 1312, "secret-key": 2528, "signature": 2420}
    assert (cell.id.implementation, cell.build.compiler) == ("liboqs/0.13.0", "gcc (12.2.0)")


def test_speed_sig_ticks_that_wrapped_give_way_to_the_wall_clock(read):
    slow = f"sign | 1 | 3.000 | 3000000.000 | 0.000 | {6_000_000_000 % 2**32} | 0\n"
    lines = [slow if line.startswith("sign") else line for line in SPEED_SIG.splitlines(True)]
    (cell,) = read("".join(lines)).cells
    assert values(cell)["sign", "latency"] == (3e9, "ns")
    assert values(cell)["verify", "latency"] == (50000, "ticks")


def test_each_table_of_speed_sig_keeps_its_own_machine(read):
    second = SPEED_SIG.replace("x86_64", "aarch64").replace("Compiler:", "Other:")
    reading = read(SPEED_SIG[: SPEED_SIG.index("Ended")] + second)
    facts = [(cell.id.platform, cell.build.compiler) for cell in reading.cells]
    assert facts == [("x86_64", "gcc (12.2.0)"), ("aarch64", "unstated")]
    assert "cut short" in reading.warnings[0]


def test_supercops_hosts_are_told_apart_without_their_names(read):
    one = measurement("keypair_cycles - 7 7 7 7")
    assert [cell.id.platform for cell in read(one).cells] == ["amd64"]
    both = read(one + one.replace(" box ", " other ")).cells
    assert [cell.id.platform for cell in both] == ["amd64-1", "amd64-2"]
    assert "box" not in both[0].model_dump_json()


def test_supercop_signatures(read):
    hashing = measurement("cycles 0 7 7 7 7", primitive="crypto_hash toyhash")
    reading = read(hashing + SUPERCOP)
    (cell,) = reading.cells
    assert (cell.id.scheme, cell.id.implementation) == ("toysign", "supercop/avx2")
    assert [(f.operation, f.message_length, f.value, f.n) for f in cell.figures] == [
        ("keygen", None, 106, 4),
        ("sign", 59, 200, 4),
        ("verify", 59, 302, 4),
    ]
    assert cell.sizes == {"public-key": 32, "secret-key": 48, "signature": 64}
    assert (cell.build.flags, cell.build.stated()["goal"]) == ("gcc -O3", "constbranchindex")
    assert reading.warnings == ["lines of crypto_hash left out: 7"]


@pytest.mark.parametrize(
    ("counter", "unit"),
    [
        *[(name, "cycles") for name in ("amd64-pmc", "arm64-perfpmc", "default-perfevent")],
        *[(name, "ticks") for name in ("amd64-tsc", "vct", "default-monotonic", "unheard-of", "-")],
    ],
)
def test_supercop_counts_are_cycles_only_from_a_cycle_counter(read, counter, unit):
    (cell,) = read(measurement("cycles 0 7 7 7 7", counter=counter)).cells
    assert values(cell) == {("sign", "latency"): (7, unit)}


def test_supercop_pools_repeats_but_not_other_compilers_or_days(read):
    repeats = measurement("cycles 0 10", "cycles 0 20") + measurement("cycles 0 60")
    others = measurement("cycles 0 5", compiler="clang") + measurement(
        "cycles 0 6", date="20250103"
    )
    cells = read(repeats + others).cells
    assert [(cell.figures[0].value, cell.figures[0].n) for cell in cells] == [
        (30, 3),
        (5, 1),
        (6, 1),
    ]


@given(samples=st.lists(st.integers(1, 10**12), min_size=2, max_size=20))
def test_both_of_supercops_notations_give_the_samples(read, samples):
    centre = statistics.median_low(samples)
    whole = f"cycles 8 {centre} {' '.join(map(str, samples))}"
    offsets = f"cycles 8 {centre} {''.join(f'{sample - centre:+}' for sample in samples)}"
    for line in (whole, offsets):
        (cell,) = read(measurement(line)).cells
        assert cell.observations().series[0].counters == {"cycles": samples}
        assert cell.figures[0].value == pytest.approx(sum(samples) / len(samples))
        assert cell.figures[0].details.stated() == {"median": statistics.median(samples)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ": empty"),
        ("a,b\n1,2\n", "not a format that can be imported"),
        (PQM4 + SPEED_SIG, "holds both"),
        (PQM4[: PQM4.index("Signature")], "no figures of a signature scheme"),
        (PQM4.replace("4000,", "4.0E+03,"), ":7: .*spreadsheet"),
        (PQM4.replace("3800,", "3.800,"), ":12: .*spreadsheet"),
        (PQM4.replace("4000,", "n/a,"), ":7: .*not a number"),
        (PQM4.replace("4000,", "400,"), ":7: Sign: mean 400"),
        (PQM4.replace("3800,", "3,800,"), ":12: more fields than the 5"),
        (
            PQM4.replace("Verify [bytes],", "Verify [bytes],Remark").replace("3800,", "3,800,"),
            ":12: more fields than the 6",
        ),
        (PQM4.replace("4400,900", "4400"), ":12: .*Verify.* is missing"),
        (PQM4[: PQM4.index("900,,") + 2], ":12: .*cut short.*line break"),
        (PQM4.replace("79.5", "795"), ":16: .*over 100"),
        (PQM4[: PQM4.index("19032") + 3], ":23: the sections add up to 19032, not 190"),
        (PQM4[: PQM4.index(",1310")] + "\n", ":7: .*max.* is missing"),
        (PQM4.replace("dilithium2 (10 executions),clean", "ml-dsa-44,fast"), ":8: .*other figures"),
        (SPEED_SIG.replace("75.000", "750.000"), ":9: 40000 iterations"),
        (SPEED_SIG.replace("150000", "0"), ":9: the counter stood still"),
        (SPEED_SIG[: SPEED_SIG.index("150000")], ":9: 5 columns"),
        (SPEED_SIG.replace("keypair", "encaps"), ":8: .*speed_sig"),
        (SPEED_SIG.replace("Dilithium2 |", "|"), ":8: no algorithm's name"),
        (supercop("cycles 0 7 7 7 7"), ":1: no 'implementation' line"),
        (measurement("cycles 0 7 +0-9+0"), ":7: the counter stood still or wrapped"),
        (measurement("cycles 0 7 7 7 7", "cycles 1 7 7"), ":8: 1 samples"),
        (measurement("cycles"), ":7: expected a message length"),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_files_name_the_line_and_the_cause(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def stated(reading):
    facts = set()
    for cell in reading.cells:
        facts |= {(cell.id, figure.model_dump_json()) for figure in cell.figures}
        facts |= {(cell.id, size) for size in cell.sizes.items()}
    return facts


WHOLE_FILES = {
    "pqm4": PQM4.replace("1310", "131000"),
    "pqm4-quoted": resaved(PQM4.replace(",,,,,", ""), quoting=csv.QUOTE_ALL),
    "pqm4-decimal-commas": resaved(PQM4, lambda field: field.replace(".0", ",25"), delimiter=";"),
    "speed_sig": SPEED_SIG,
    "supercop-offsets": SUPERCOP.replace("+4 ", "+444 "),
    "supercop-whole": measurement("cycles 0 70 70 71 720", "open_cycles 0 50 50 51 520"),
    "vivado-utilization": utilization(),
    "vivado-hierarchy": hierarchy(),
    "vivado-timing": timing(),
}


@pytest.mark.parametrize("name", WHOLE_FILES)
def test_a_file_cut_at_any_byte_gives_no_figure_that_the_whole_lacks(read, name):
    text = WHOLE_FILES[name]
    whole = stated(read(text))
    assert whole
    for length in range(len(text)):
        with suppress(UserError):
            assert stated(read(text[:length])) <= whole, text[:length]


@pytest.mark.parametrize(
    ("text", "end"), [(PQM4, "Hashing"), (SPEED_SIG, "verify"), (SUPERCOP, "20240909")]
)
def test_a_file_cut_between_lines_gets_a_warning(read, text, end):
    assert any("cut short" in warning for warning in read(text[: text.rindex(end)]).warnings)


@pytest.mark.parametrize("text", [PQM4, PQM4.replace(",,,,,", ""), SPEED_SIG, SUPERCOP])
def test_a_file_that_is_plainly_whole_needs_no_last_line_break(read, text):
    assert read(text.rstrip("\n")) == read(text)


def test_calls_of_speed_sig_that_made_no_signature_are_not_figures(read):
    failed = "Actual signature length returned (0) less than declared maximum\nEnded"
    reading = read(SPEED_SIG.replace("Ended", failed))
    assert list(values(reading.cells[0])) == [("keygen", "latency")]
    assert "made no signature" in reading.warnings[0]


@given(data=st.data(), text=st.sampled_from([PQM4, SPEED_SIG, SUPERCOP]))
def test_damage_gives_figures_or_a_message(read, data, text):
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, start + 60))
    patch = data.draw(st.text('0123456789,|+-.e" \n\0²', max_size=4))
    try:
        cells = read(text[:start] + patch + text[end:]).cells
    except UserError as error:
        assert "results" in str(error) and "; " in str(error)
    else:
        assert all(figure.value >= 0 for cell in cells for figure in cell.figures)
