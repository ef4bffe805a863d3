"""pqm4's figures depend on its own Keccak, so every folder of a checkout must be given that."""

import pytest
from sigbench.adopt.surroundings import PQM4_KECCAK
from sigbench.adopt.survey import survey

API = "#include <stddef.h>\nint crypto_sign(char *sm, size_t *smlen);\n"


@pytest.mark.parametrize(
    "place", ["crypto_sign/a/m4", "mupq/crypto_sign/a/ref", "mupq/pqclean/crypto_sign/a/clean"]
)
def test_a_folder_of_a_pqm4_checkout_gets_its_hashing_and_macros(tmp_path, place):
    for name in (
        *PQM4_KECCAK,
        f"{place}/api.h",
        f"{place}/fips202.h",
        "mupq/pqclean/common/fips202.h",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(API)
    (tmp_path / place / "sign.c").write_text('#include "fips202.h"\n')
    (tmp_path / place / "config.mk").write_text("elf/a-Dx_%.elf: CPPFLAGS += -DA -DB=2 # -DC")
    keys = survey(tmp_path / place).keys
    linked = [(tmp_path / place / name).resolve() for name in keys["support"]]
    assert linked == [tmp_path / name for name in PQM4_KECCAK]
    assert keys["architectures"] == ["armv7em"]
    assert keys["defines"] == {"PQM4": "1", "A": "1", "B": "2"}


def test_what_a_folders_macros_leave_out_does_not_change_how_it_is_built(tmp_path):
    folder = tmp_path / "crypto_sign/a/ref"
    for path in (*(tmp_path / name for name in PQM4_KECCAK), folder / "api.h"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(API)
    unused = '#ifdef ELSEWHERE\n#include "crypto_sign.h"\n#include <openssl/evp.h>\n#endif\n'
    (folder / "sign.c").write_text(unused + '#include "csprng.h"\n')
    (folder / "csprng.h").write_text('#include "sha2.h"\nstatic void randombytes(void) {}\n')
    keys = survey(folder).keys
    assert keys["api"] == "pqm4" and "ldflags" not in keys
    assert "../../../mupq/common/sha2.c" in keys["support"]
