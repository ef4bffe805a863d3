from typing import get_args

from hypothesis import given
from hypothesis import strategies as st
from report.readers import notes_on, records, report_of, tables_of
from report.synthetic import BAND, cell, figure, run, showcase

from sigbench.report.formats import job_summary
from sigbench.report.readings import INCLUDES_ONE
from sigbench.store import TableLayout
from sigbench.store.metrics import METRICS
from sigbench.store.vocabulary import Dimension, Evidence
from sigbench.system.errors import Fault

UNITS = ("cycles", "ticks", "ns")
FIRST_VALUE = 7_000_000


@st.composite
def runs(draw):
    """Figures with values of their own, in cells that share names and have notes of their own."""
    one_of, made, count = st.sampled_from, [], 0
    for name in draw(st.lists(one_of("ab"), min_size=1, max_size=2)):
        cells = []
        for names in draw(st.lists(st.tuples(*[one_of("pq")] * 4), min_size=1, max_size=3)):
            figures = [
                figure(
                    draw(one_of(["", "keygen", "sign", "sign-cached", "ntt"])),
                    draw(one_of(["latency", *METRICS, "energy"])),
                    FIRST_VALUE + (count := count + 1),
                    draw(one_of(UNITS)),
                    evidence=draw(one_of(get_args(Evidence))),
                    message_length=draw(one_of([None, 32, 32, 1024])),
                )
                for _ in range(draw(st.integers(0, 4)))
            ]
            status = draw(one_of(["ok", "ok", "unverified", "crashed"]))
            notes = draw(st.lists(one_of(["Note one.", "Note two."]), max_size=2))
            cells.append(cell(*names, figures=figures, status=status, notes=notes))
        made.append(run(*cells, name=name))
    return made


def check_labels(tables, stored):
    """Each figure is shown, with its own unit, evidence, length, status and notes and no others."""
    owners = {f.value: (c, f) for r in stored for c in r.cells if c.passed for f in c.figures}
    shown = set()
    for table in tables:
        for y, row in enumerate(table.rows):
            words = [e.text for e, c in zip(row, table.columns, strict=True) if c.kind != "number"]
            for x, (entry, column) in enumerate(zip(row, table.columns, strict=True)):
                if (entry.value or 0) < FIRST_VALUE:
                    continue
                shown.add(entry.value)
                owner, found = owners[entry.value]
                notes = notes_on(table, y, x)
                near = [table.title, column.group, column.title, column.qualifier, entry.qualifier]
                labels = " ".join([*near, *words, *notes]).replace("-byte", " ")
                labels = set(labels.translate(str.maketrans("(),", "   ")).split())
                assert labels & set(UNITS) == {found.unit}
                assert labels & set(get_args(Evidence)) == {found.evidence}
                assert ("unverified" in labels) == (owner.status == "unverified")
                assert {note for note in notes if note.startswith("Note")} == set(owner.notes)
                if found.message_length:
                    assert labels & {"32", "1024"} == {str(found.message_length)}
                elif found.operation.startswith("sign"):
                    assert not labels & {"32", "1024"}
    assert shown == set(owners)


@given(runs())
def test_the_standard_tables_label_every_figure_truly(stored):
    sections = report_of(*stored).sections
    check_labels([t for section in sections if section.platform for t in section.tables], stored)


@given(runs(), st.permutations(get_args(Dimension)), st.integers(0, 4), st.integers(0, 3))
def test_any_layout_labels_every_figure_truly(stored, dimensions, rows, columns):
    layout = TableLayout(name="mine", rows=dimensions[:rows], columns=dimensions[rows:][:columns])
    stored[0].info.tables = [layout]
    check_labels(tables_of("mine", *stored), stored)


def test_latency_in_detail():
    details = {"median": 951_234.0, "p95": 3_104_999.0, "p99": 4_700_001.0, "attempts": 5.126}
    timed = figure(value=1_254_321, low=1_234_321, high=1_274_321, n=2016, details=details)
    (table,) = tables_of("desk-distribution", run(cell(figures=[timed])))
    assert table.title == "Latency in detail on desk (measured)"
    assert list(records(table)[0].items())[3:] == [
        ("Mean", "1,254,000"),
        ("95% interval", "±1.6%"),
        ("Median", "951,000"),
        ("p95", "3,105,000"),
        ("p99", "4,700,000"),
        ("Attempts", "5.13"),
        ("n", "2,016"),
    ]


def test_sizes_and_resources():
    (sizes,) = tables_of("board-sizes", showcase())
    assert list(records(sizes)[0].values())[2:] == [
        *("20,480", "20,000", "400", "80"),
        *("1,312", "2,560", "2,420"),
    ]
    (whole,), (modules,) = (tables_of(f"fpga-{x}", showcase()) for x in ("resources", "modules"))
    assert records(whole)[0]["LUTs"] == "24,000"
    assert {row["Module"]: row["BRAMs"] for row in records(modules)} == {"ntt": "1.5", "hash": "4"}


def test_a_failed_cell_has_its_status_and_reason_in_the_main_table():
    (table,) = tables_of("board-latency", showcase())
    index, row = next((i, r) for i, r in enumerate(records(table)) if r["Status"] != "ok")
    assert list(row.values()) == ["toy-1", "guest/large", *"––––––", "does-not-fit"]
    assert any("needs 812,000 bytes" in note for note in notes_on(table, index, 2))


def test_cells_that_failed_alike_share_a_row_that_names_no_other_cell():
    fault = Fault("build-failed", "it does not compile", "sign.c:12", "see its log")

    def failed(implementation, scheme, fault=fault):
        return cell(implementation, scheme, status=fault.kind, fault=fault, log=f"{scheme}.log")

    cells = [failed(name, scheme) for scheme in ("s1", "s2") for name in ("a", "b")]
    cells += [failed("c", "s1"), failed("c", "s2", Fault("timeout", "no answer"))]
    cells += [cell("old", "s1", status="crashed", reason="stored as prose")]
    (table,) = tables_of("failures", run(*cells))
    titles = ("Scheme", "Implementation", "Place", "Reason and log", "Remedy")
    assert [" | ".join(row[title] for title in titles) for row in records(table)] == [
        "s1, s2 | a, b | sign.c:12 | it does not compile (s1.log, and 3 more beside it) | "
        "see its log",
        "s1 | c | sign.c:12 | it does not compile (s1.log) | see its log",
        "s1 | old | – | stored as prose | –",
        "s2 | c | – | no answer (s2.log) | –",
    ]
    assert "0 cells passed, 7 failed" in job_summary.render([run(*cells)])


def test_a_speedup_names_its_own_baseline_and_admits_doubt():
    figures = [
        figure("sign", "speedup", 1.05, "x", low=0.98, high=1.12, details={"baseline": "one"}),
        figure("verify", "speedup", 1.5, "x", low=1.4, high=1.6, details={"baseline": "two"}),
    ]
    (table,) = tables_of("desk-latency", run(cell(figures=figures)))
    assert notes_on(table, 0, 2) == {"Speed-up over one.", INCLUDES_ONE}
    assert notes_on(table, 0, 3) == {"Speed-up over two."}
    assert [entry.tone for entry in table.rows[0][2:]] == ["muted", "better"]


def test_runs_with_one_name_and_one_cell_stay_apart():
    ours = run(cell(figures=[figure(value=111)]))
    again = run(cell(figures=[figure(value=222)]))
    quoted = run(cell(figures=[figure(value=333, unit="cycles", evidence="published")]), name="q")
    (table,) = tables_of("desk-latency", ours, again, quoted)
    assert [list(row.values())[2:] for row in records(table)] == [
        ["demo 2025-01-01T00:00:00Z", "111", "ticks", "measured"],
        ["demo 2025-01-01T00:00:00Z (2)", "222", "ticks", "measured"],
        ["q", "333", "cycles", "published"],
    ]


def test_a_large_report_keeps_every_cell_in_the_main_table(monkeypatch):
    monkeypatch.setattr("sigbench.report.outline.MOST_DETAILED_CELLS", 2)
    stored = run(*(cell(f"toy/v{index}", figures=[figure()]) for index in range(5)))
    (main,), (detail,) = (tables_of(f"desk-{x}", stored) for x in ("latency", "distribution"))
    assert (len(main.rows), len(detail.rows)) == (5, 2)
    assert "first 2 of 5 cells" in detail.notes[0].text


def test_a_layout_filters_orders_and_splits():
    layout = TableLayout(
        name="mine",
        title="Gains",
        rows=["operation"],
        columns=["implementation"],
        only={
            "metric": ["speedup"],
            "scheme": ["TOY-1"],
            "operation": ["verify", "sign"],
            "implementation": ["*/packed", "guest/*"],
        },
    )
    desk, board = tables_of("mine", showcase(tables=[layout]))
    assert desk.title == "Gains: toy-1, desk, Speed-up (measured)"
    assert records(desk)[1]["guest/slow"] == "0.60× (unverified)"
    assert records(board) == [
        {"Operation": "verify", "toy/packed": "1.16×", "guest/large": "does-not-fit"},
        {"Operation": "sign", "toy/packed": "1.44×", "guest/large": "does-not-fit"},
    ]
    assert BAND in notes_on(board, 0, 1)


def test_a_layout_that_matches_nothing_says_so():
    layout = TableLayout(name="mine", rows=["scheme"], columns=[], only={"scheme": ["absent"]})
    (table,) = tables_of("mine", showcase(tables=[layout]))
    assert not table.rows
    assert "No figure matches" in table.notes[0].text
