"""Known answers whose `sm` is not the signature followed by the message."""

import dataclasses
import hashlib

import pytest
from harness.workbench import TOY, cells, config, toy, write_yaml
from hypothesis import given
from hypothesis import strategies as st

from sigbench.catalog.sm_layout import lay_out
from sigbench.check.known_answers import official_answer
from sigbench.cli.options import cells_for

LAYOUT = "be16(length-4) signature[1:5] message 0x29 signature[5:]"
RNG = '#include "sigbench.h"\n#define randombytes sigbench_random\n'
DETACHED = """
#include <string.h>

#include "toy.c"

int crypto_sign_signature(uint8_t *sig, size_t *len, const uint8_t *m, size_t mlen,
                          const uint8_t *sk) {
    *len = tag(sig, m, mlen, sk);
    return 0;
}

int crypto_sign_verify(const uint8_t *sig, size_t len, const uint8_t *m, size_t mlen,
                       const uint8_t *pk) {
    uint8_t expected[CRYPTO_BYTES];
    return tag(expected, m, mlen, pk) == len && memcmp(expected, sig, len) == 0 ? 0 : -1;
}
"""


def by_hand(signature, message):
    length = (len(signature) - 4).to_bytes(2, "big")
    return length + signature[1:5] + message + b"\x29" + signature[5:]


@given(st.binary(min_size=5, max_size=400), st.binary(max_size=9))
def test_parts_are_joined_in_order(signature, message):
    assert lay_out(LAYOUT, signature, message) == by_hand(signature, message)
    assert lay_out("message signature", signature, message) == message + signature
    assert lay_out("le32(length) signature[:2]", signature, message) == (
        len(signature).to_bytes(4, "little") + signature[:2]
    )


def test_a_mistaken_part_is_located(sigbench, tmp_path):
    toy(tmp_path, "typo", **{"sm-layout": "message sig"})
    complaint = sigbench("run", config(tmp_path, "typo"), status=2).stderr
    assert "impl.yaml:" in complaint and "'sig' is no part of sm" in complaint


def detached(folder, name, **keys):
    manifest = {
        "name": name,
        "api": "sigbench",
        "root": "../../detached",
        "schemes": "toy",
        "sources": "*.c",
        "include": str(TOY),
    }
    write_yaml(folder / "plugins" / name / "impl.yaml", manifest | keys)


@pytest.fixture
def records(tmp_path):
    (tmp_path / "detached").mkdir()
    (tmp_path / "detached/sign.c").write_text(DETACHED)
    (tmp_path / "detached/rng.h").write_text(RNG)
    header = (TOY / "api.h").read_text().partition("int crypto_sign(")[0]
    header += "".join(f"int crypto_sign_{name}();\n" for name in ("signature", "verify"))
    (tmp_path / "detached/api.h").write_text(f"#include <stddef.h>\n{header}")
    detached(tmp_path, "plain")
    [cell], backend = cells_for("plain", None, None, [tmp_path / "plugins"])
    with backend.open(cell, backend.build(cell), 10) as target:
        plain = [official_answer(target, count) for count in range(2)]
    records = [
        dataclasses.replace(each, sm=by_hand(each.sm[: -len(each.msg)], each.msg)) for each in plain
    ]
    (tmp_path / "toy.rsp").write_text("\n".join(record.text() for record in records))
    return records


def test_a_manifest_gives_the_layout(sigbench, tmp_path, records):
    digest = hashlib.sha256(records[0].text().encode()).hexdigest()
    detached(tmp_path, "by-file", **{"sm-layout": LAYOUT, "vectors": "../../toy.rsp"})
    detached(tmp_path, "by-digest", **{"sm-layout": LAYOUT, "nistkat-sha256": digest})
    detached(tmp_path, "silent", **{"nistkat-sha256": digest})
    expected = {"by-file": "ok", "by-digest": "ok", "silent": "kat-failed"}
    sigbench("run", config(tmp_path, [*expected], metrics="code-size"), status=1)
    assert {name: cell.status for name, cell in cells(tmp_path).items()} == expected


def test_a_scheme_gives_the_layout_to_all_its_implementations(sigbench, tmp_path, records):
    digest = hashlib.sha256(records[0].text().encode()).hexdigest()
    scheme = {"sm-layout": LAYOUT, "digests": {"nistkat-sha256": digest}}
    family = {"family": "toys", "reference": "plain", "schemes": {"toy": scheme}}
    write_yaml(tmp_path / "plugins/schemes.yaml", family)
    detached(tmp_path, "randomised", kat="keys-only", vectors="../../toy.rsp")
    sigbench("run", config(tmp_path, ["plain", "randomised"], metrics="code-size"))
    assert {cell.status for cell in cells(tmp_path).values()} == {"ok"}
    arguments = ("kat", "plain", "--plugins", "plugins", "--vectors", "toy.rsp")
    assert "matches 2 records" in sigbench(*arguments).stdout
