"""Adding folders in each dialect, and starting variants."""

import re
import shutil

import pytest
import yaml
from harness.workbench import ROOT, TOY, cells, config, toy, write_yaml

from sigbench.build import SourceTree
from sigbench.cli.options import cells_for

LAMPORT = ROOT / "examples/lamport"
PREFIX = "PQCLEAN_LAMPORT_CLEAN_"
OWN_GENERATOR = "int randombytes(unsigned char *x, unsigned long long n) { return x[n]; }\n"


def nist_folder(folder):
    shutil.copytree(TOY, folder)
    for name in ("generator", "library"):
        (folder / name).mkdir()
    (folder / "generator/main.c").write_text(
        "int helper(void); int main(void) { return helper(); }"
    )
    (folder / "generator/rng.c").write_text(OWN_GENERATOR)
    (folder / "generator/helper.c").write_text("#include <openssl/absent.h>")
    (folder / "unused.c").write_text("#error not in the Makefile")
    (folder / "toy.c").rename(folder / "library/toy.c")
    (folder / "library/Makefile").write_text("all:\n\t$(CC) -I.. -DWORK=$(WORK) -c toy.c\n")
    (folder / "Makefile").write_text(
        "kat: lib\n\t-gcc -O0 -o kat generator/main.c "
        "generator/rng.c generator/helper.c library/toy.o -lcrypto\n"
        "lib:\n\tWORK=5 make -C library\n"
    )


def supercop_folder(folder):
    folder.mkdir(parents=True)
    (folder / "api.h").write_text((TOY / "api.h").read_text().partition("int crypto")[0])
    code = (
        (TOY / "toy.c")
        .read_text()
        .replace("api.h", "crypto_sign.h")
        .replace("rng.h", "randombytes.h")
    )
    (folder / "toy.c").write_text(
        '#include "crypto_uint32.h"\ncrypto_uint32 CRYPTO_NAMESPACE(x);\n' + code
    )


def pqclean_folder(folder):
    shutil.copytree(LAMPORT, folder)


def pqm4_folder(folder):
    """Links into a sibling, with a header of its own that the link's target must not shadow."""
    sibling = folder.with_name("sibling")
    for place in (folder, sibling):
        place.mkdir(parents=True)
    (sibling / "sign.c").write_text(
        '#include "hal.h"\n' + (LAMPORT / "sign.c").read_text().replace(PREFIX, "")
    )
    (sibling / "api.h").write_text("#error the wrong header")
    (folder / "api.h").write_text((LAMPORT / "api.h").read_text().replace(PREFIX, ""))
    (folder / "sign.c").symlink_to("../sibling/sign.c")


def pq_crystals_folder(folder):
    """Its plain names take a context, and its own fips202.h is unlike ours."""
    folder.mkdir(parents=True)
    for source, name in (("api.h", "sign.h"), ("sign.c", "sign.c")):
        code = (LAMPORT / source).read_text().replace(PREFIX, "").replace("api.h", "sign.h")
        code = re.sub(
            r"size_t mlen,\s+const", "size_t mlen, const uint8_t *ctx, size_t ctxlen, const", code
        )
        (folder / name).write_text(code.replace("shake128(", "own_hash("))
    (folder / "api.h").write_text("#define pqcrystals_lamport_BYTES 4096\n")
    (folder / "randombytes.c").write_text(OWN_GENERATOR)
    (folder / "fips202.h").write_text("""
        static void own_hash(uint8_t *out, size_t outlen, const uint8_t *in, size_t inlen) {
            uint64_t state = 1;
            for (size_t i = 0; i < inlen + outlen; i++) {
                state = (state ^ (state >> 31) ^ (i < inlen ? in[i] : 0)) * 0x9E3779B97F4A7C15u;
                if (i >= inlen) out[i - inlen] = state >> 56;
            }
        }""")


DIALECTS = {
    "nist": nist_folder,
    "supercop": supercop_folder,
    "pqclean": pqclean_folder,
    "pqm4": pqm4_folder,
    "pq-crystals": pq_crystals_folder,
}


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("api", DIALECTS)
def test_a_folder_is_recognised_left_alone_and_runs(sigbench, tmp_path, api):
    folder = tmp_path / "their code" / "réf"
    DIALECTS[api](folder)
    before = snapshot(folder)
    sigbench("add", folder, "--to", "plugins", "--name", "theirs/ref")
    manifest = yaml.safe_load((tmp_path / "plugins/theirs-ref/impl.yaml").read_text())
    assert manifest["api"] == api
    sigbench("run", config(tmp_path, "theirs/ref", schemes=manifest["schemes"]))
    assert cells(tmp_path)["theirs/ref"].status == "unverified"
    assert snapshot(folder) == before
    if api == "nist":
        assert manifest["sources"] == ["library/toy.c"] and manifest["defines"] == {"WORK": "5"}


def pqclean_tree():
    [cell], _ = cells_for("pqclean/clean", "ml-dsa-44", None, [])
    return SourceTree(cell).root.parents[1]


@pytest.mark.full
def test_the_revision_is_found_from_sizes_and_known_answers(sigbench, tmp_path):
    folder = pqclean_tree() / "ml-dsa-44/clean"
    assert (
        "not dilithium-r3-2"
        in sigbench("add", folder, "--to", "a", "--scheme", "dilithium-r3-2", status=2).stderr
    )
    assert "It is ml-dsa-44" in sigbench("add", folder, "--to", "a").stdout
    assert "already" in sigbench("add", folder, "--to", "a", status=2).stderr
    assert "ml-dsa-44/avx2" in sigbench("add", folder.parent, "--to", "a", status=2).stderr


@pytest.mark.full
def test_another_scheme_with_signatures_of_varying_length_is_verified_by_its_metadata(sigbench):
    sigbench("add", pqclean_tree() / "falcon-512/clean", "--to", "plugins")
    assert ": ok: " in sigbench("kat", "falcon-512/clean", "--plugins", "plugins").stdout


def test_what_cannot_be_worked_out_is_asked_for_by_key(sigbench, tmp_path):
    folder = shutil.copytree(TOY, tmp_path / "theirs")
    (folder / "api.h").write_text((TOY / "api.h").read_text().replace('"Toy"', '"Dilithium2"'))
    assert (
        "--scheme (the key `schemes`)"
        in sigbench("add", folder, "--to", "plugins", status=2).stderr
    )
    sigbench("add", folder, "--to", "plugins", "--scheme", "toy")
    (folder / "toy.c").write_text("#error needs -DLEVEL\n" + (TOY / "toy.c").read_text())
    assert "`defines`" in sigbench("add", folder, "--to", "others", status=2).stderr
    assert [path.name for path in tmp_path.glob("others/*/*")] == ["impl.draft.yaml"]


def test_a_variant_replaces_single_files_and_headers(sigbench, tmp_path):
    toy(tmp_path, "parent")
    sigbench("new", "mine/wide", "--from", "parent", "--to", "plugins", "--copy", "api.h")
    header = tmp_path / "plugins/mine-wide/api.h"
    header.write_text(header.read_text().replace("KEY_BYTES 32", "KEY_BYTES 96"))
    sigbench("run", config(tmp_path, ["parent", "mine/wide"]))
    assert [cell.sizes["secret-key"] for cell in cells(tmp_path).values()] == [32, 96]


def test_plugins_are_found_through_an_entry_point(sigbench, tmp_path):
    package = tmp_path / "site/their_plugins"
    write_yaml(package / "copy/impl.yaml", {"name": "theirs/copy", "extends": "dilithium/ref"})
    (package / "__init__.py").touch()
    record = tmp_path / "site/their_plugins-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: their-plugins\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[sigbench.plugins]\ntheirs = their_plugins\n")
    assert "theirs/copy" in sigbench("list", env={"PYTHONPATH": str(tmp_path / "site")}).stdout


def test_a_platform_with_a_backend_of_its_own_is_a_plugin(sigbench, tmp_path):
    toy(tmp_path, "good")
    folder = tmp_path / "plugins/lab"
    write_yaml(
        folder / "platform.yaml", {"name": "lab", "extends": "host", "backend": "lab.py:Lab"}
    )
    (folder / "lab.py").write_text(
        "from sigbench.backends.native import NativeBackend\n"
        "class Lab(NativeBackend):\n"
        "    def notes(self, cell): return ['In the lab.']\n"
    )
    sigbench("run", config(tmp_path, "good", platforms="lab"))
    assert "In the lab." in cells(tmp_path)["good"].notes


def test_a_named_folder_replaces_the_crate(sigbench, tmp_path):
    (tmp_path / "empty").mkdir()
    sigbench(
        "run",
        config(tmp_path, "pqclean/clean", schemes="ml-dsa-44", origins={"pqclean": "empty"}),
        status=1,
    )
    assert (
        "empty/crypto_sign/ml-dsa-44/clean does not exist"
        in cells(tmp_path)["pqclean/clean"].reason
    )
