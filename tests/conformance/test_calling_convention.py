"""Each way to break the calling convention is found, and named."""

import re

import pytest
from cortex_a72.a72_tools import USABLE_EMULATORS
from harness.hooked import hooked

from sigbench.backends import make_backend
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.check.on_request import examine

STEP = "calling-convention"
A72_HAS_SIGNALS = any("system" not in name for name in USABLE_EMULATORS)
SIGN = "int crypto_sign(uint8_t *sm, size_t *smlen, bytes m, size_t mlen, bytes sk)"
OPEN = "int crypto_sign_open(uint8_t *m, size_t *mlen, bytes sm, size_t smlen, bytes pk)"
DETACHED = """
int crypto_sign_signature(uint8_t *sig, size_t *siglen, bytes m, size_t mlen, bytes sk);
int crypto_sign_verify(bytes sig, size_t siglen, bytes m, size_t mlen, bytes pk);
"""
DETACHED_CODE = """
int crypto_sign_signature(uint8_t *sig, size_t *siglen, bytes m, size_t mlen, bytes sk) {
    checksum(sig, m, mlen, sk); *siglen = 16; return 0; }
int crypto_sign_verify(bytes sig, size_t siglen, bytes m, size_t mlen, bytes pk) {
    uint8_t sum[16]; checksum(sum, m, mlen, pk); return siglen != 16 || memcmp(sum, sig, 16); }
"""
COPY, SUM, END = (
    "memmove(sm + 16, m, mlen);",
    "checksum(sm, sm + 16, mlen, sk);",
    "*smlen = 16 + mlen;",
)
JUDGE = """uint8_t sum[16]; if (smlen < 16) return -1; checksum(sum, sm + 16, smlen - 16, pk);
int is_forged = memcmp(sum, sm, 16);"""
GIVE = "memmove(m, sm + 16, *mlen = smlen - 16);"


def signer(body):
    return f"{SIGN} {{ {body} return 0; }}"


def opener(body):
    return f"{OPEN} {{ {body} return is_forged; }}"


def assembly(text):
    return f'void in_sign(void) {{ __asm__ volatile("{text}"); }}'


def hiding(text):
    """Traps if the word that it left below the stack pointer has changed."""
    return f'void in_sign(void) {{ __asm__ volatile("{text}" ::: "cc", "memory"); }}'


def finding(folder, code, platform="host", added="", **keys):
    hooked(folder, "a", code, **keys)
    with (folder / "plugins/a/api.h").open("a") as file:
        file.write(added)
    catalog = Catalog([folder / "plugins"])
    place = catalog.platform(platform)
    cell = lone_cell(catalog, catalog.implementation("a"), catalog.scheme("toy"), place)
    backend = make_backend(catalog, place)
    findings = examine(cell, backend, [STEP], backend.records, seed=1, timeout=60)
    assert STEP in findings.steps, findings
    result, lines = findings.steps[STEP]
    return f"{result}: " + "\n".join(lines)


def full(*values):
    return pytest.param(*values, marks=pytest.mark.full)


@pytest.mark.parametrize("platform", ["x86", "cortex-m4", full("cortex-a72")])
def test_sound_code_with_a_table_made_once_passes(tmp_path, platform):
    code = "void *volatile table; void in_sign(void) { if (!table) table = malloc(99); }"
    found = finding(tmp_path, code + DETACHED_CODE, platform, DETACHED)
    assert found.startswith("passed: called keygen, sign, verify, crypto_sign, crypto_sign_open")
    assert "nothing leaks" in found
    if platform == "cortex-a72" and not A72_HAS_SIGNALS:
        assert "no interrupts can be made here" in found
    else:
        assert re.search(r"over [1-9][\d,]+ interrupts", found)


X86_HIDES = "lea -512(%%rsp), %%rax; movq $7, (%%rax); nop; cmpq $7, (%%rax); je 1f; ud2; 1:"
M4_HIDES = (
    "sub r0, sp, #{}; movs r1, #7; str r1, [r0]; movs r2, #200; 2: subs r2, #1; bne 2b;"
    "ldr r1, [r0]; cmp r1, #7; beq 1f; udf; 1:"
)
A72_HIDES = (
    r"sub x0, sp, #16\n mov x1, #7\n str x1, [x0]\n mov x2, #9000\n 2: subs x2, x2, #1\n"
    r"b.ne 2b\n ldr x1, [x0]\n cmp x1, #7\n b.eq 1f\n udf #0\n 1:"
)
INTERRUPTED = "when it is interrupted: it keeps data below the stack pointer"
WIDE_LOAD = "(void)*(const volatile uint64_t *)sk;"
ALIGNED_LOAD = '__asm__ volatile("movaps (%0), %%xmm0" : : "r"(sk) : "xmm0");'


@pytest.mark.parametrize(
    ("platform", "code", "words"),
    [
        ("x86", assembly("xor %r15d, %r15d"), "sign changes r15, which a callee must keep"),
        full("x86", assembly("pxor %mm0, %mm0"), "sign changes the x87 stack"),
        ("cortex-m4", assembly("vmov s31, r0"), "sign changes s31,"),
        full("cortex-m4", assembly("cpsid i"), "sign changes PRIMASK,"),
        full("cortex-a72", assembly("fmov d8, xzr"), "sign changes d8,"),
        full("cortex-a72", assembly("mov x28, xzr"), "sign changes x28,"),
        ("x86", hiding(X86_HIDES), INTERRUPTED),
        ("cortex-m4", hiding(M4_HIDES.format(4)), INTERRUPTED),
        full("cortex-m4", hiding(M4_HIDES.format(300)), INTERRUPTED),
        full("cortex-a72", hiding(A72_HIDES), INTERRUPTED),
        full(
            "x86", assembly("mov -136(%rsp), %rax"), "`mov rax, qword ptr [rsp - 0x88]` in in_sign"
        ),
        ("cortex-m4", assembly("ldr r0, [sp, #-4]"), "`ldr r0, [sp, #-0x4]` in in_sign"),
        full("cortex-a72", assembly("ldp x0, x1, [sp, #-16]"), "[sp, #-0x10]` in in_sign"),
        full(
            "x86", signer(ALIGNED_LOAD + COPY + SUM + END), "when its buffers are at odd addresses"
        ),
        ("cortex-m4", signer(WIDE_LOAD + COPY + SUM + END), "(unaligned access at pc"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_of_one_processor_is_named(tmp_path, platform, code, words):
    if (platform, words) == ("cortex-a72", INTERRUPTED) and not A72_HAS_SIGNALS:
        pytest.skip("needs a qemu-user that loads plugins")
    found = finding(tmp_path, code, platform)
    assert found.startswith("FAILED") and words in found, found


SIGNS_THEN_COPIES = signer("checksum(sm, m, mlen, sk);" + COPY + END)
CLEARS_FIRST = opener(f"if (smlen >= 16) memset(m, 0, smlen - 16); {JUDGE} {GIVE}")
UNSET = "volatile uint32_t unset[8000]; if (unset[0] != 0) return 1;"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (signer(COPY + SUM + "*smlen += 16 + mlen;"), "when its outputs start as noise"),
        full(signer(UNSET + COPY + SUM + END), "when the stack holds noise"),
        (signer(COPY + SUM + END + "*(uint8_t *)sk ^= 1;"), "sign changes the secret key"),
        (SIGNS_THEN_COPIES, "sign gives another signature when it signs in place"),
        full(CLEARS_FIRST, "verify refuses a valid signature when it opens in place"),
        full(
            "void *volatile p; void in_keygen(void) { p = malloc(40); }",
            "keygen leaks 40 bytes in each call",
        ),
        (
            opener(
                f"void *volatile p = malloc(9); {JUDGE} if (is_forged) return 1; free(p); {GIVE}"
            ),
            "verify leaks 9 bytes each time it refuses a tampered message",
        ),
        full(
            '#include <fcntl.h>\nvoid in_sign(void) { open("/dev/null", O_RDONLY); }',
            "sign leaks an open file",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_of_the_interface_is_named(tmp_path, code, words):
    found = finding(tmp_path, code)
    assert found.startswith("FAILED") and words in found, found


def test_buffers_overlap_only_where_the_dialects_users_overlap_them(tmp_path):
    assert finding(tmp_path, SIGNS_THEN_COPIES, api="pqclean").startswith("passed")


def test_crypto_sign_open_is_tried_beside_a_detached_api(tmp_path):
    trusting = f"{OPEN} {{ if (smlen < 16) return -1; {GIVE} return 0; }}"
    found = finding(tmp_path, trusting + DETACHED_CODE, added=DETACHED)
    assert found.startswith("FAILED: crypto_sign_open accepts a signature with byte 0 changed")


@pytest.mark.full
def test_plain_names_may_be_macros_around_those_with_a_context(sigbench):
    found = sigbench("check", "pqclean/clean", "--scheme", "ml-dsa-44", "--only", STEP).stdout
    assert "crypto_sign, crypto_sign_open, crypto_sign with a context," in found


@pytest.mark.full
def test_every_function_may_take_a_context(tmp_path):
    """As in the pq-crystals code. Here crypto_sign_open ignores it."""
    context = "bytes context, size_t context_len, bytes key"
    making = f"(uint8_t *out, size_t *len, bytes m, size_t mlen, {context})"
    functions = {
        f"crypto_sign{making}": "return crypto_sign(out, len, m, mlen, key);",
        f"crypto_sign_open{making}": "return crypto_sign_open(out, len, m, mlen, key);",
        f"crypto_sign_signature{making}": "uint8_t sum[16]; checksum(sum, m, mlen, key);"
        "memcpy(out, sum, *len = 16); return 0;",
        f"crypto_sign_verify(bytes sig, size_t len, bytes m, size_t mlen, {context})": (
            "return crypto_sign_verify(sig, len, m, mlen, key);"
        ),
        "crypto_sign_keypair(uint8_t *pk, uint8_t *sk)": "return crypto_sign_keypair(pk, sk);",
    }
    sizes = ("PUBLICKEYBYTES", "SECRETKEYBYTES", "BYTES")
    header = "".join(f"#define my_CRYPTO_{name} 16\n" for name in sizes)
    header += "".join(f"int my_{declaration};" for declaration in functions)
    code = DETACHED_CODE + "".join(
        f"int my_{name} {{ {body} }}" for name, body in functions.items()
    )
    found = finding(tmp_path, code, added=header, api="pq-crystals", header="api.h", prefix="my_")
    assert found == "FAILED: crypto_sign_open with a context accepts another context"


@pytest.mark.full
def test_supercop_signs_in_place_only_what_is_deterministic(tmp_path):
    header = "#define CRYPTO_DETERMINISTIC 1\n"
    keys = {"api": "supercop", "header": "api.h"}
    assert finding(tmp_path, SIGNS_THEN_COPIES, **keys).startswith("passed")
    assert "when it signs in place" in finding(tmp_path, SIGNS_THEN_COPIES, added=header, **keys)


@pytest.mark.full
def test_an_entry_point_that_is_only_declared_is_named(tmp_path):
    header = DETACHED + "".join(
        f"int {name}(uint8_t *, size_t *, bytes, size_t, bytes, size_t, bytes);"
        for name in ("crypto_sign_ctx", "crypto_sign_open_ctx")
    )
    found = finding(tmp_path, DETACHED_CODE, added=header)
    assert re.match(r"FAILED: its header declares crypto_sign\w*_ctx, but no source", found), found


@pytest.mark.full
@pytest.mark.parametrize(
    ("implementation", "scheme", "platform"),
    [
        ("dilithium/avx2", "ml-dsa-44", "x86"),
        ("dilithium/m4", "ml-dsa-44", "cortex-m4"),
        ("dilithium/neon", "ml-dsa-44", "cortex-a72"),
        ("sdith/avx2", "sdith-v1.1-l1-gf256", "x86"),
    ],
)
def test_our_assembly_passes(sigbench, implementation, scheme, platform):
    options = ["--scheme", scheme, "--platform", platform, "--only", STEP]
    assert f"passed    {STEP}" in sigbench("check", implementation, *options).stdout
