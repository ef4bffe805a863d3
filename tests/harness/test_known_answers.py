"""Every implementation against the official answers, and the files that hold such answers."""

import hashlib
import json
from pathlib import Path

import pytest
import yaml
from harness.workbench import TOY, cells, config, toy
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends import make_backend
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.check.drbg import official_requests
from sigbench.check.known_answers import official_answer
from sigbench.check.on_request import check_against
from sigbench.check.reference import host_platform
from sigbench.check.rsp import KatRecord, parse_rsp
from sigbench.check.vectors import read_vectors
from sigbench.check.verdict import check_cell
from sigbench.cli.options import cells_for
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.grouping import grouped

CATALOG = Catalog()
HOST = CATALOG.platform(host_platform(CATALOG))
QUICK = {
    "dilithium/ref": ["dilithium-r2-1", "dilithium-r2-4-aes", "dilithium-r3-3", "ml-dsa-44"],
    "dilithium/early-eval": ["dilithium-r3-3"],
    "dilithium/early-eval-unrolled": ["dilithium-r2-1"],
    "dilithium/pspm": ["ml-dsa-44"],
    "dilithium/avx2": ["ml-dsa-44"],
    "sdith/avx2": ["sdith-v1.1-l1-gf251"],
    "sdith/ref": ["sdith-v1.0-l1-gf256", "sdith-v1.1-l1-gf251"],
    "sdith/lowmem": ["sdith-v1.0-l1-gf256"],
    "pqclean/clean": ["ml-dsa-44"],
    "pqclean/avx2": ["ml-dsa-44"],
}
EVERY_CELL = [
    (impl.name, scheme)
    for impl in map(CATALOG.implementation, CATALOG.implementation_names)
    if not impl.why_not_on(HOST)
    for scheme in impl.schemes
]
WITH_A_REFERENCE = [
    pytest.param(name, scheme, marks=[] if scheme in QUICK.get(name, []) else [pytest.mark.full])
    for name, scheme in EVERY_CELL
    if CATALOG.scheme(scheme).reference
]
BY_FAMILY = grouped(
    (each for each in EVERY_CELL if not CATALOG.scheme(each[1]).reference),
    lambda each: (each[0], CATALOG.scheme(each[1]).family),
)
NEWER_THAN_THE_CRATE = [("liboqs/default", family) for family in ("slh-dsa", "mqom", "snova")]
# Each set is a build of its own, so two stand for a family.
OF_THE_FIELD = [
    cells[end]
    for offer, cells in BY_FAMILY.items()
    if offer not in NEWER_THAN_THE_CRATE
    for end in (0, -1)
]
ACVP = "vectors/dilithium/acvp/ML-DSA-{}-FIPS204/internalProjection.json"


def cell_on_this_machine(name, scheme):
    cell = lone_cell(CATALOG, CATALOG.implementation(name), CATALOG.scheme(scheme), HOST)
    backend = make_backend(CATALOG, HOST)
    try:
        backend.require(cell)
    except CellFailure as failure:
        assert failure.status == "unavailable"
        pytest.skip(failure.reason)
    return cell, backend


@pytest.mark.parametrize(("name", "scheme"), WITH_A_REFERENCE)
def test_all_100_official_records_and_every_operation(name, scheme):
    cell, backend = cell_on_this_machine(name, scheme)
    verdict = check_cell(cell, backend, backend.build(cell), timeout=120)
    assert verdict.status == ("flawed" if cell.recipe.known_faults else "ok")
    assert "all 100 official records" in verdict.checks[0]


@pytest.mark.full
@pytest.mark.parametrize(("name", "scheme"), OF_THE_FIELD)
def test_another_scheme_gives_the_one_record_whose_digest_is_published(name, scheme):
    cell, backend = cell_on_this_machine(name, scheme)
    verdict = check_cell(cell, backend, backend.build(cell), timeout=120)
    assert verdict.status == ("unverified" if cell.scheme.family == "slh-dsa" else "ok")


@pytest.mark.full
def test_a_scheme_that_the_pinned_liboqs_lacks_asks_for_an_origin():
    cell, backend = cell_on_this_machine("liboqs/default", "snova-24-5-4")
    with pytest.raises(CellFailure, match="under `origins`") as caught:
        check_cell(cell, backend, backend.build(cell), timeout=120)
    assert caught.value.status == "unavailable"


def test_our_digests_and_sizes_are_the_official_ones(shared):
    official = {}
    for path in shared.glob("vectors/*/digests.yaml"):
        official |= yaml.safe_load(path.read_text())
    assert official.keys() == {name for name, each in CATALOG.schemes.items() if each.reference}
    for name, facts in official.items():
        scheme = CATALOG.schemes[name]
        assert scheme.digests.by_records() == {
            count: facts[f"sha256_{count}"] for count in (1, 10, 100)
        }
        assert list(scheme.sizes.values()) == [
            facts[f"{part}_bytes"] for part in ("pk", "sk", "sig")
        ]


def test_the_first_request_is_nists():
    seed, message = official_requests()[0]
    assert (seed.hex().upper()[:16], message.hex().upper()[:16]) == (
        "061550234D158C5E",
        "D81C4D8D734FCBFB",
    )


@pytest.mark.parametrize(
    ("name", "scheme"),
    [
        ("dilithium/ref", "ml-dsa-44"),
        ("pqclean/clean", "ml-dsa-44"),
        *(
            pytest.param(*case.values, marks=pytest.mark.full)
            for case in WITH_A_REFERENCE
            if case.values[1].startswith("ml-dsa")
        ),
    ],
)
def test_acvp(shared, name, scheme):
    cell, backend = cell_on_this_machine(name, scheme)
    skips = cell.implementation.api != "sigbench"  # only that dialect has every interface
    for mode in ("keyGen", "sigGen", "sigVer"):
        vectors = read_vectors(shared / ACVP.format(mode), scheme)
        status, lines = check_against(cell, backend, vectors, 100, 60)
        assert status == "ok"
        assert (len(lines) > 1) == (skips and mode != "keyGen")


def test_a_wrong_acvp_answer_is_located(sigbench, shared, tmp_path):
    vectors = json.loads((shared / ACVP.format("keyGen")).read_text())
    case = vectors["testGroups"][0]["tests"][1]
    case["sk"] = case["sk"][:20] + f"{int(case['sk'][20:22], 16) ^ 1:02X}" + case["sk"][22:]
    (tmp_path / "wrong.json").write_text(json.dumps(vectors))
    arguments = ("kat", "dilithium/ref", "--vectors", "wrong.json", "--scheme")
    assert (
        f"case {case['tcId']}: sk differs at byte 10"
        in sigbench(*arguments, "ml-dsa-44", status=1).stdout
    )
    assert "no cases for dilithium-r3-2" in sigbench(*arguments, "dilithium-r3-2", status=2).stderr


def test_an_official_file_passes_and_a_mismatch_is_located(sigbench, shared, tmp_path):
    text = (shared / "vectors/dilithium/ml-dsa-44.rsp").read_text()
    arguments = ("kat", "dilithium/ref", "--scheme", "ML-DSA-44", "--vectors", "file.rsp")
    (tmp_path / "file.rsp").write_bytes(text.lower().replace("\n", "\r\n\r\n").encode("utf-16"))
    assert "matches 2 records" in sigbench(*arguments).stdout
    at = text.rindex("sm = ") + len("sm = ") + 2 * 100
    (tmp_path / "file.rsp").write_text(text[:at] + f"{int(text[at], 16) ^ 1:X}" + text[at + 1 :])
    assert "record 1: sm differs at byte 100" in sigbench(*arguments, status=1).stdout


def test_a_plugin_is_unverified_until_it_has_known_answers(sigbench, tmp_path):
    toy(tmp_path, "bare")
    [cell], backend = cells_for("bare", None, None, [tmp_path / "plugins"])
    with backend.open(cell, backend.build(cell), 10) as target:
        records = [official_answer(target, count) for count in range(3)]
    (tmp_path / "toy.rsp").write_text("\n".join(record.text() for record in records))
    first = records[0]
    toy(tmp_path, "by-file", vectors="../../toy.rsp")
    toy(
        tmp_path,
        "by-digest",
        digests={"sha256_1": hashlib.sha256(first.pk + first.sk + first.sm).hexdigest()},
    )
    toy(
        tmp_path, "by-text", **{"nistkat-sha256": hashlib.sha256(first.text().encode()).hexdigest()}
    )
    toy(tmp_path, "wrong", digests={"sha256_10": "0" * 64})
    toy(tmp_path, "impostor", schemes="ml-dsa-44", root=str(TOY))
    names = ["bare", "by-file", "by-digest", "by-text", "wrong", "impostor"]
    sigbench(
        "run", config(tmp_path, names, schemes=["toy", "ml-dsa-44"], metrics="code-size"), status=1
    )
    assert [cells(tmp_path)[name].status for name in names] == [
        "unverified",
        "ok",
        "ok",
        "ok",
        "kat-failed",
        "kat-failed",
    ]


BYTES = st.binary(min_size=1, max_size=6)
RECORDS = st.lists(
    st.builds(
        KatRecord,
        st.integers(0, 99),
        st.binary(min_size=48, max_size=48),
        BYTES,
        BYTES,
        BYTES,
        BYTES,
    ),
    min_size=1,
    max_size=3,
)


@given(RECORDS, st.sampled_from([str, str.lower]), st.sampled_from(["\n", "\n\n\n", " \n"]))
def test_records_are_read_back_however_they_are_laid_out(records, case, line_end):
    text = "# name\n\n" + "\n".join(record.text() for record in records)
    assert parse_rsp(Path("a.rsp"), case(text).replace("\n", line_end)) == records


@given(RECORDS, st.data())
def test_a_file_cut_within_a_record_never_passes(records, data):
    last = records[-1].text()
    kept = data.draw(st.integers(1, len(last) - 2))
    with pytest.raises(UserError, match=r"a\.rsp:\d+: "):
        parse_rsp(Path("a.rsp"), "".join(record.text() for record in records[:-1]) + last[:kept])


@pytest.mark.parametrize("text", ["", "\n\n", "# Dilithium2\n\n"])
def test_an_empty_file_never_passes(text):
    with pytest.raises(UserError, match="no records"):
        parse_rsp(Path("a.rsp"), text)
