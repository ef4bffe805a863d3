"""pqm4's figures depend on its own Keccak, so every folder of a checkout must be given that."""

import shutil

import pytest
import yaml
from harness.workbench import ROOT, cells, config

LAMPORT = ROOT / "examples/lamport"
PLACES = {
    "m4": "crypto_sign/lamport_a/m4",
    "ref": "mupq/crypto_sign/lamport_a/ref",
    "clean": "mupq/pqclean/crypto_sign/lamport_a/clean",
}
SHARED = {
    "mupq/common/fips202.h": "#include <stddef.h>\n#include <stdint.h>\n"
    "void shake128(uint8_t *out, size_t outlen, const uint8_t *in, size_t inlen);\n",
    "mupq/common/fips202.c": """#include "fips202.h"
        uint32_t stir(uint32_t);
        void shake128(uint8_t *out, size_t outlen, const uint8_t *in, size_t inlen) {
            uint32_t state = 1;
            for (size_t i = 0; i < inlen + outlen; i++) {
                state = stir(state ^ (i < inlen ? in[i] : 0)) * 0x9E3779B9u;
                if (i >= inlen) out[i - inlen] = state >> 24;
            }
        }""",
    "common/keccakf1600.S": ".syntax unified\n.thumb\n.global stir\n.type stir, %function\n"
    "stir: eor r0, r0, r0, lsr #15\nbx lr\n",
    "mupq/common/sha2.c": "void sha256(void) {}\n",
}
NOT_FOR_US = '#ifdef ELSEWHERE\n#include "crypto_sign.h"\n#include <openssl/evp.h>\n#endif\n'


@pytest.fixture
def checkout(tmp_path):
    top = tmp_path / "pqm4"
    for name, text in SHARED.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)
    for place in PLACES.values():
        shutil.copytree(LAMPORT, top / place)
        for path in (top / place).iterdir():
            path.write_text(NOT_FOR_US + path.read_text().replace("PQCLEAN_LAMPORT_CLEAN_", ""))
    (top / PLACES["m4"] / "config.mk").write_text("elf/a-Dx_%.elf: CPPFLAGS += -DA -DB=2 # -DC")
    shutil.copytree(top / PLACES["clean"], (top / PLACES["clean"]).with_name("avx2"))
    return top


def test_every_folder_of_a_checkout_is_added_and_gives_pqm4s_tables(sigbench, tmp_path, checkout):
    assert "Added 3 of 3" in sigbench("add", checkout, "--all").stdout
    for name in PLACES:
        manifest = yaml.safe_load((tmp_path / f"plugins/pqm4-{name}/impl.yaml").read_text())
        root = tmp_path / f"plugins/pqm4-{name}" / manifest["root"]
        linked = {(root / path).resolve() for path in manifest["support"]}
        assert linked == {checkout / "mupq/common/fips202.c", checkout / "common/keccakf1600.S"}
        assert (manifest["api"], manifest["architectures"]) == ("pqm4", ["armv7em"])
        own = {"A": "1", "B": "2"} if name == "m4" else {}
        assert manifest["defines"] == {"PQM4": "1", "MUPQ": "1", **own}
        assert "ldflags" not in manifest
    platform = {"name": "cortex-m4", "samples": 2}
    sigbench("run", config(tmp_path, "pqm4/*", schemes="lamport-a", platforms=[platform]))
    assert [cell.status for cell in cells(tmp_path).values()] == ["unverified"] * 3
    assert sigbench("export", "results/test", "--format", "pqm4").stdout.count("pqm4/m4 [") == 4
