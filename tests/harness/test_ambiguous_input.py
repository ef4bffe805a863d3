"""What could be read in two ways is refused; the rest reads as it was meant."""

import shutil

import pytest
import yaml
from harness.workbench import TOY, write_yaml
from hypothesis import given
from hypothesis import strategies as st

from sigbench.analysis.papers.published import NEEDED, read_rows
from sigbench.catalog.config import Config
from sigbench.catalog.manifest import Ingredients
from sigbench.catalog.rtl import Module
from sigbench.inputs.document import Document
from sigbench.inputs.mapping import MappingDocument
from sigbench.system.errors import UserError


def config_with(keys):
    needed = {"schemes": "s", "implementations": "i", "platforms": "p"}
    return MappingDocument(needed | keys).validate(Config)


def ingredients(tmp_path, text):
    (tmp_path / "impl.yaml").write_text(text)
    return Document(tmp_path / "impl.yaml").validate(Ingredients)


MACRO_FORMS = ["{{A: {}}}", "{{A: '{}'}}", "[A={}]", "-DA={}"]


@pytest.mark.parametrize("form", MACRO_FORMS)
@pytest.mark.parametrize(
    ("written", "value"),
    [("true", "1"), ("Yes", "1"), ("ON", "1"), ("0", "0"), ("NULL", "NULL"), ("010", "010")],
)
def test_a_macro_has_the_value_that_was_meant(tmp_path, form, written, value):
    assert ingredients(tmp_path, f"defines: {form.format(written)}").defines == {"A": value}


@pytest.mark.parametrize("form", MACRO_FORMS)
@pytest.mark.parametrize("written", ["false", "No", "OFF"])
def test_a_false_macro_is_refused(tmp_path, form, written):
    with pytest.raises(UserError, match=r"impl.yaml:1: defines.A: .*write 0 .*#ifdef"):
        ingredients(tmp_path, f"defines: {form.format(written)}")


def test_a_programs_booleans_follow_the_same_rules():
    keys = {"defines": {"A": True, "B": None}, "parameters": {"P": True, "Q": False}}
    build = config_with({"builds": {"b": keys}}).builds["b"]
    assert (build.defines, build.parameters) == ({"A": "1", "B": None}, {"P": "1", "Q": "0"})
    with pytest.raises(UserError, match=r"\['defines'\]\['A'\].*could mean 0"):
        config_with({"builds": {"b": {"defines": {"A": False}}}})


def test_rtl_parameters_take_yes_and_no_and_cmake_gets_its_own_words(tmp_path):
    path = write_yaml(tmp_path / "m.yaml", {"top": "t", "parameters": {"P": True, "Q": "off"}})
    assert Document(path).validate(Module).parameters == {"P": 1, "Q": 0}
    library = ingredients(tmp_path, "library: {options: {A: OFF, B: true}}").library
    assert library.options == {"A": "OFF", "B": "true"}


def test_a_makefiles_macros_reach_the_compiler_as_they_were(sigbench, tmp_path):
    folder = shutil.copytree(TOY, tmp_path / "theirs")
    (folder / "Makefile").write_text("all:\n\tgcc -DA=false -DB=on -DC=2 -c toy.c\n")
    sigbench("add", folder, "--name", "theirs")
    keys = yaml.safe_load((tmp_path / "plugins/theirs/impl.yaml").read_text())
    assert (keys["defines"], keys["cflags"]) == ({"C": "2"}, ["-DA=false", "-DB=on"])


@pytest.mark.parametrize(
    ("written", "lengths"),
    [
        ("1,024", [1024]),
        ("1 000 000", [1_000_000]),
        ("16_384", [16384]),
        ("64, 128", [64, 128]),
        ("32,64", [32, 64]),
        ("64,0", [64, 0]),
        ("32,64,128", [32, 64, 128]),
        ("59, 1,024", [59, 1024]),
    ],
)
def test_lengths_in_one_value(written, lengths):
    assert config_with({"message-lengths": written}).message_lengths == lengths


@given(
    st.lists(st.integers(0, 999) | st.integers(0, 1 << 24), min_size=1, max_size=4),
    st.sampled_from([",", ", ", " ", ";"]),
    st.sampled_from(["d", ",d"]),
)
def test_lengths_are_read_as_meant_or_refused(lengths, separator, style):
    if len(lengths) > 1 and separator in (",", " "):
        style = "d"
    written = separator.join(format(length, style) for length in lengths)
    try:
        assert config_with({"message-lengths": written}).message_lengths == lengths
    except UserError as error:
        assert "one number or several" in str(error)


def published(values, delimiter, **options):
    rows = [[*NEEDED, "printed", "note"]]
    rows += [[str(at), *"sipom", value, "ns", "", ""] for at, value in enumerate(values)]
    text = "\n".join(map(delimiter.join, rows))
    return [row.value for row in read_rows(text, "p.csv", **options)]


@pytest.mark.parametrize(
    ("values", "delimiter", "meant"),
    [
        (["320.125", '"1,320"'], ",", [320.125, 1320]),
        (["320,125", "64.000", "7,8"], ";", [320.125, 64000, 7.8]),
        (["320,125", "64.000", "7.8"], "\t", [320125, 64, 7.8]),
        (["1.234.567", "0,904", "1.234,5"], ";", [1234567, 0.904, 1234.5]),
    ],
)
def test_other_values_settle_the_decimal_mark(values, delimiter, meant):
    assert published(values, delimiter) == meant


@pytest.mark.parametrize(
    ("values", "delimiter", "message"),
    [
        (["320,125"], ";", "2: value: '320,125' could be a fraction or 320125"),
        (["5", "64.000"], ";", "3: value: .*write 64.0000 or 64000"),
        (['"7,8"', "1.125"], ",", "3: value: '1.125' could be"),
        (["1,320"], ",", "2: 11 fields under 10 headings"),
    ],
)
def test_a_published_value_with_two_readings_is_refused(values, delimiter, message):
    with pytest.raises(UserError, match=f"p.csv:{message}"):
        published(values, delimiter)


@pytest.mark.parametrize("row", ["1,s,i,p,o,m,1,320,ns", "1,s,i,p,o,m,32"])
def test_a_short_row_hides_no_broken_number(row):
    with pytest.raises(UserError, match=r"p.csv:2: \d fields under 10 headings"):
        read_rows(",".join([*NEEDED, "printed", "note"]) + "\n" + row, "p.csv")


def test_a_stored_papers_values_stay_as_they_were_read():
    assert published(["320,125", "64.000"], ";", is_stored=True) == [320125, 64]


@given(
    st.lists(st.tuples(st.integers(0, 10**7), st.integers(0, 4)), min_size=1, max_size=4),
    st.sampled_from([",.", ".,"]),
    st.sampled_from(["", ","]),
)
def test_published_values_of_either_convention_are_right_or_refused(numbers, marks, grouping):
    texts = [f"{digits / 10**places:{grouping}.{places}f}" for digits, places in numbers]
    try:
        found = published([text.translate(str.maketrans(",.", marks)) for text in texts], ";")
    except UserError as error:
        assert "could be a fraction" in str(error)
    else:
        assert found == [digits / 10**places for digits, places in numbers]
