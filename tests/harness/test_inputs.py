"""Configs and manifests as people write and save them."""

import cProfile
import json
import runpy

import jsonschema
import pytest
import yaml
from harness.workbench import ROOT, TOY, write_yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sigbench.catalog import Catalog
from sigbench.inputs.document import Document
from sigbench.inputs.values import whole_number
from sigbench.plan import make_plan
from sigbench.system.errors import UserError

CLEAN = """\
name: example
schemes: [ml-dsa-44]
implementations: [dilithium/ref, dilithium/pspm]
platforms: [x86, cortex-m4]
samples: 1000
builds: {small: {cflags: -Os -g}}
message-lengths: [59]
timeout: 120
"""
MANIFEST = f"name: test/fast\napi: nist\nschemes: [ml-dsa-44]\nsources: ['*.c']\nroot: {TOY}\n"


def plan_of(tmp_path, text):
    path = tmp_path / "config.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return make_plan(path)


def refusal(tmp_path, text):
    with pytest.raises(UserError) as caught:
        plan_of(tmp_path, text)
    return str(caught.value)


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-unmarked": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "no-break-spaces": lambda text: text.replace(": ", ":\u00a0").encode(),
    "document-markers": lambda text: f"---\n{text}...\n".encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_config_reads_the_same_however_it_is_saved(tmp_path, form):
    assert plan_of(tmp_path, SAVED[form](CLEAN)).digest() == plan_of(tmp_path, CLEAN).digest()


@pytest.mark.parametrize("form", SAVED)
def test_a_manifest_reads_the_same_however_it_is_saved(tmp_path, form):
    typed = MANIFEST.replace("[ml-dsa-44]", "ML-DSA-44").replace("nist", "NIST")
    (tmp_path / "impl.yaml").write_bytes(SAVED[form](typed))
    impl = Catalog([tmp_path]).implementation("Test/Fast")
    assert (impl.api, impl.schemes, impl.manifest.sources) == ("nist", ("ml-dsa-44",), ["*.c"])


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("[ml-dsa-44]", "ML-DSA-44"),
        ("[ml-dsa-44]", "[ML_DSA_44, ml-dsa-44]"),
        ("[ml-dsa-44]", "“ml–dsa–44”"),
        ("[x86, cortex-m4]", "X86, Cortex-M4"),
        ("[x86, cortex-m4]", "[{name: x86}, {Cortex-M4: {}}]"),
        ("1000", "1,000"),
        ("1000", "1e3"),
        ("1000", "1_000"),
        ("1000", "'1 000'"),
        ("1000", "1000.0"),
        ("-Os -g", "[-Os, -g]"),
        ("message-lengths: [59]", "Message_Lengths: 59"),
        ("message-lengths: [59]", "message-lengths: '59'"),
        ("120", "2 min"),
        ("120", "120s"),
        ("timeout: 120", "timeout: 120\nplugins:"),
    ],
)
def test_a_config_reads_the_same_however_it_is_typed(tmp_path, clean, typed):
    assert (
        plan_of(tmp_path, CLEAN.replace(clean, typed)).digest() == plan_of(tmp_path, CLEAN).digest()
    )


@pytest.mark.parametrize(
    ("clean", "typed", "line", "remedy"),
    [
        ("samples:", "sampels:", 5, "did you mean 'samples'"),
        ("timeout: 120", "samples: 5", 8, "first on line 5"),
        ("timeout: 120", "Samples: 5", 8, "duplicate key"),
        ("cflags", "cflag", 6, "did you mean 'cflags'"),
        ("ml-dsa-44", "ml-dsa-45", 2, "did you mean 'ml-dsa-"),
        ("ml-dsa-44", "dilithium3", 2, "dilithium-r2-3 or dilithium-r3-3 or ml-dsa-65"),
        ("dilithium/pspm", "pspm", 3, "did you mean 'dilithium/pspm'"),
        ("cortex-m4", "cortex-m3", 4, "did you mean 'cortex-m4'"),
        ("[x86, cortex-m4]", "\n  - x86\n  - name: x86\n    cpus: 1", 7, "did you mean 'cpu'"),
        ("[x86, cortex-m4]", "[x86, {name: x86, cpu: 0}]", 4, "`label`"),
        ("timeout: 120", "metrics: [latancy]", 8, "did you mean 'latency'"),
        ("timeout: 120", "operations: [sing]", 8, "did you mean 'sign'"),
        ("timeout: 120", "plugins: nowhere", 8, "relative to this file"),
        ("timeout: 120", "tables: {rows: schem, columns: metric}", 8, "did you mean 'scheme'"),
        ("1000", "1.000", 5, "could be a fraction or 1000"),
        ("1000", "2.5", 5, "not a whole number"),
        ("1000", "yes", 5, "not a number"),
        ("1000", "0", 5, "greater than or equal to 1"),
        ("[59]", "[1,000]", 7, "comma"),
        ("[59]", "64,128", 7, "write 64128 or [64, 128]"),
        ("[59]", "[64 128]", 7, "one number or several"),
        ("[59]", "\n  - 32\n  - 128,256,512", 7, "one number or several"),
        ("cflags: -Os -g", "defines: {FAST: false}", 6, "defines.FAST: 'false' could mean 0"),
        ("samples", "\tsamples", 5, "spaces, not tabs"),
        ("[ml-dsa-44]", "[*]", 2, "quotation marks"),
        ("[ml-dsa-44]", "[]", 2, "empty"),
        ("[ml-dsa-44]", "[sdith-v1.0-l1-gf256]", 3, "the matrix has no cells"),
        ("schemes: [ml-dsa-44]\n", "", 1, "'schemes' is missing"),
        ("example", "!!python/object/apply:os.system [true]", 1, "tag"),
        (CLEAN, "", 1, "key: value"),
    ],
)
def test_a_mistake_gets_its_file_line_and_remedy(tmp_path, clean, typed, line, remedy):
    message = refusal(tmp_path, CLEAN.replace(clean, typed))
    assert message.startswith(f"{tmp_path / 'config.yaml'}:{line}: ")
    assert remedy in message


@pytest.mark.parametrize(
    ("clean", "typed", "line", "remedy"),
    [
        ("ml-dsa-44", "mldsa-44", 3, "did you mean 'ml-dsa-44'"),
        ("ml-dsa-44", "Dilithium2", 3, "dilithium-r3-2"),
        ("nist", "nsit", 2, "did you mean 'nist'"),
        ("sources", "source", 4, "did you mean 'sources'"),
        ("test/fast", "dilithium/ref", 1, "rename this one"),
        ("api: nist", "extends: test/fast", 2, "extends itself"),
        ("api: nist", "extends: dilithium/rf", 2, "did you mean 'dilithium/ref'"),
        ("api: nist", "api: nist\nexclude: a.c, b.c", 3, "one path or several"),
        ("api: nist", "api: nist\ndefines: A=1,B=2", 3, "one macro or several"),
        ("api: nist", "api: nist\ndefines:\n  N: 1,000", 4, "leave the commas out"),
        ("api: nist", "api: nist\nwhen: {cortex-m5: {}}", 3, "did you mean 'cortex-m4'"),
    ],
)
def test_a_mistake_in_a_manifest_likewise(tmp_path, clean, typed, line, remedy):
    (tmp_path / "impl.yaml").write_text(MANIFEST.replace(clean, typed))
    with pytest.raises(UserError, match=f"impl.yaml:{line}: .*{remedy}"):
        Catalog([tmp_path])


def test_text_in_another_encoding_is_refused_with_its_line(tmp_path):
    assert ":2: not UTF-8" in refusal(tmp_path, "name: a\n# é\n".encode("cp1252"))


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}]\n" for i in range(1, 45)
)
MANY_BUILDS = "builds: {" + ", ".join(f"b{i}: {{}}" for i in range(5000)) + "}\n"


@pytest.mark.parametrize(
    "text",
    [
        "#" * 2_000_000,
        "a: " + "[" * 500_000,
        "a: [" + "x," * 400_000 + "]",
        ALIAS_BOMB,
        "a: &a " + "x" * 40_000 + "\nb: [" + "*a," * 20_000 + "]",
        "a: &a " + "-a " * 10_000 + "\nb: [" + "*a," * 20_000 + "]",
        "seconds: '1" + " " * 900_000 + "x'",
        CLEAN.replace("[ml-dsa-44]", str([f"ml-dsa-[4{i}]4" for i in range(2100)])),
        "schemes: '*'\nimplementations: '*'\nplatforms: x86\n" + MANY_BUILDS,
    ],
    ids=["size", "nesting", "values", "aliases", "text", "words", "value", "patterns", "matrix"],
)
def test_past_a_limit_the_refusal_is_quick(tmp_path, text):
    with cProfile.Profile() as profile:
        assert "limit" in refusal(tmp_path, text)
    calls = sum(entry.callcount for entry in profile.getstats())
    assert calls < 3_000_000  # about a second; a count, as a time would depend on the host


def test_platform_keys_and_exclusions_have_one_identity_however_they_are_typed(tmp_path):
    def identity(limit, name, build):
        text = CLEAN.replace("x86,", f"{{name: x86, {limit}}},").replace("{cflags: -Os -g}", build)
        return plan_of(tmp_path, f"{text}exclude: {{implementation: {name}}}").digest()

    plain = identity("memory-limit: 1000", "dilithium/pspm", "{}")
    assert identity("Memory_Limit: 1e3", "[Dilithium/PSPM]", "") == plain
    assert identity("memory-limit: 1001", "dilithium/pspm", "{}") != plain
    assert identity("memory-limit: 1000", "dilithium/ref", "{}") != plain


def test_anchors_and_merges_work(tmp_path):
    text = CLEAN.replace(
        "{small: {cflags: -Os -g}}", "{a: &a {cflags: -Os}, b: {<<: *a, compiler: cc}}"
    )
    build = plan_of(tmp_path, text).config.builds["b"]
    assert (build.cflags, build.compiler) == (["-Os"], "cc")


@given(st.integers(0, 10**12), st.sampled_from([",", "_", " ", "'", ""]))
def test_grouped_digits_give_the_number(number, separator):
    assert whole_number(f"{number:,}".replace(",", separator)) == number


reusing_tmp_path = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
)
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\xa0“”"), max_size=8)
TREES = st.recursive(
    TEXT,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(TEXT.filter(lambda key: key != "<<"), inner, max_size=3)
    ),
    max_leaves=10,
)


@reusing_tmp_path
@given(TREES)
def test_any_tree_of_text_is_read_back_unchanged(tmp_path, tree):
    (tmp_path / "tree.yaml").write_text(yaml.safe_dump({"tree": tree}))
    assert Document(tmp_path / "tree.yaml").data == {"tree": tree}


@reusing_tmp_path
@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 6),
    st.text("[]{}:,-*&!|>'\"#%@? \n\t\0a1", max_size=4),
)
def test_a_damaged_config_is_read_or_refused_with_a_line(tmp_path, at, removed, inserted):
    try:
        assert plan_of(tmp_path, CLEAN[:at] + inserted + CLEAN[at + removed :]).cells
    except UserError as error:
        assert str(error).removeprefix(f"{tmp_path / 'config.yaml'}:")[0].isdigit()


def test_the_schemas_fit_every_shipped_file(tmp_path):
    written = runpy.run_path(str(ROOT / "scripts/write_schemas.py"))["schema_files"]()
    files = {
        "config": [
            *ROOT.glob("configs/*.yaml"),
            write_yaml(tmp_path / "a.yaml", yaml.safe_load(CLEAN)),
        ],
        **{
            kind: [*ROOT.glob(f"impls/**/{kind}.yaml"), *ROOT.glob(f"platforms/**/{kind}.yaml")]
            for kind in ("impl", "platform", "schemes")
        },
    }
    for kind, paths in files.items():
        validator = jsonschema.Draft202012Validator(json.loads(written[f"{kind}.schema.json"]))
        assert not validator.is_valid(yaml.safe_load(paths[0].read_text()) | {"misspelt": 1})
        for path in paths:
            validator.validate(yaml.safe_load(path.read_text()))


@pytest.mark.parametrize("path", sorted(ROOT.glob("configs/*.yaml")), ids=lambda path: path.stem)
def test_shipped_configs_plan(path):
    assert make_plan(path).cells


def test_a_built_in_pattern_does_not_reach_a_plugins_scheme(tmp_path):
    (tmp_path / "impl.yaml").write_text(MANIFEST.replace("ml-dsa-44", "ml-dsa-44-masked"))
    catalog = Catalog([tmp_path])
    assert catalog.implementation("test/fast").schemes == ("ml-dsa-44-masked",)
    assert "ml-dsa-44-masked" not in catalog.implementation("dilithium/ref").schemes
