"""`kat --vectors`, on .rsp and ACVP files of our own."""

import json

import pytest
from harness.vector_files import acvp_documents, rsp_text

from sigbench.check.on_request import check_against
from sigbench.check.vectors import read_vectors
from sigbench.cli.options import cells_for
from sigbench.system.errors import CellFailure, UserError

SCHEME = "ml-dsa-44"
KAT = ("kat", "dilithium/ref", "--scheme", "ML-DSA-44", "--vectors")


@pytest.fixture(scope="module")
def texts():
    [cell], backend = cells_for("dilithium/ref", SCHEME, None, [])
    with backend.open(cell, backend.build(cell), 120) as target:
        documents = acvp_documents(target)
        return {mode: json.dumps(each) for mode, each in documents.items()} | {
            "rsp": rsp_text(target, 2)
        }


@pytest.fixture
def checked(tmp_path):
    def check(text, implementation="dilithium/ref"):
        (tmp_path / "vectors").write_text(text)
        [cell], backend = cells_for(implementation, SCHEME, None, [])
        return check_against(cell, backend, read_vectors(tmp_path / "vectors", SCHEME), 100, 120)

    return check


def flipped(digits, byte):
    at = 2 * byte
    return f"{digits[:at]}{int(digits[at], 16) ^ 1:X}{digits[at + 1 :]}"


def edited(text, group, field, change):
    document = json.loads(text)
    case = document["testGroups"][group]["tests"][0]
    case[field] = change(case[field])
    return json.dumps(document)


@pytest.mark.parametrize(("mode", "cases"), [("keyGen", 1), ("sigGen", 10), ("sigVer", 10)])
def test_every_interface_agrees_with_the_internal_one(texts, checked, mode, cases):
    assert checked(texts[mode]) == ("ok", [f"{cases} cases pass"])
    as_the_server_sends_it = f'[{{"acvVersion": "1.0"}}, {texts[mode]}]'
    assert checked(as_the_server_sends_it) == ("ok", [f"{cases} cases pass"])


@pytest.mark.parametrize(
    ("mode", "cases", "skipped"), [("keyGen", 1, 0), ("sigGen", 2, 8), ("sigVer", 2, 4)]
)
def test_other_peoples_code_agrees_and_says_what_it_skips(texts, checked, mode, cases, skipped):
    status, (first, *others) = checked(texts[mode], "pqclean/clean")
    assert (status, first, len(others)) == ("ok", f"{cases} cases pass", skipped)
    assert all("its API has no" in line for line in others)


@pytest.mark.parametrize(
    ("mode", "group", "field", "complaint"),
    [
        ("keyGen", 0, "pk", "group 1, case 1: pk differs at byte 5"),
        ("keyGen", 0, "sk", "group 1, case 1: sk differs at byte 5"),
        ("sigGen", 0, "context", "group 1, case 1: signature differs"),
        ("sigGen", 1, "rnd", "group 2, case 2: signature differs"),
        ("sigGen", 8, "signature", "group 9, case 9: signature differs at byte 5"),
        ("sigVer", 1, "message", "group 2, case 3: a valid signature is refused"),
    ],
)
def test_a_wrong_acvp_answer_is_located(texts, checked, mode, group, field, complaint):
    with pytest.raises(CellFailure, match=complaint):
        checked(edited(texts[mode], group, field, lambda digits: flipped(digits, 5)))


def test_accepting_what_the_file_calls_invalid_fails(texts, checked):
    with pytest.raises(CellFailure, match="case 1: an invalid signature is accepted"):
        checked(edited(texts["sigVer"], 0, "testPassed", lambda _: False))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"signature"', '"other"', "case 1 has no signature; use an ACVP internalProjection"),
        ('"rnd"', '"other"', "case 2 has no rnd"),
        ("SHA2-512", "MD5", "case 3 has a bad hashAlg"),
        ("ML-DSA-44", "ML-DSA-65", "no cases for ml-dsa-44, only for ML-DSA-65"),
        ('"sk": "', '"sk": "x', r"testGroups\.0\.tests\.0\.sk"),
        ("}]}]}", "", "vectors:1: not valid JSON"),
    ],
)
def test_a_bad_acvp_file_is_explained(texts, checked, old, new, complaint):
    with pytest.raises(UserError, match=complaint):
        checked(texts["sigGen"].replace(old, new))


def test_the_command_reads_acvp(sigbench, texts, tmp_path):
    (tmp_path / "cases.json").write_text(texts["sigVer"], "utf-8-sig")
    assert "10 cases pass" in sigbench(*KAT, "cases.json").stdout


def test_an_rsp_file_passes_however_it_is_saved_and_a_mismatch_is_located(
    sigbench, texts, checked, tmp_path
):
    text = texts["rsp"]
    assert checked(text, "pqclean/clean") == ("ok", ["matches 2 records"])
    (tmp_path / "file.rsp").write_bytes(text.lower().replace("\n", "\r\n\r\n").encode("utf-16"))
    assert "matches 2 records" in sigbench(*KAT, "file.rsp").stdout
    before, name, digits = text.rpartition("sm = ")
    (tmp_path / "file.rsp").write_text(before + name + flipped(digits, 100))
    assert "record 1: sm differs at byte 100" in sigbench(*KAT, "file.rsp", status=1).stdout
