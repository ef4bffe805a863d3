"""Our Lamport example, laid out as a checkout of pqm4."""

import shutil

from harness.workbench import ROOT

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


def make_checkout(top):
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
