"""Naming the processor that a figure was timed on."""

import pytest
from cortex_a72.board import A53, A72, cpuinfo
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends.cpuinfo import processor_name

MASKED = ["AMD EPYC", "Intel(R) Xeon(R) CPU @ 2.20GHz", "Intel Xeon Processor (Skylake, IBRS)"]
DESIGNS = st.tuples(st.integers(0, 30), st.integers(0, 255))


def x86_name(name, family, model):
    text = f"processor\t: 0\ncpu family\t: {family}\nmodel\t\t: {model}\nmodel name\t: {name}\n"
    return processor_name(text, 0, "x86_64")


def test_a_masked_name_gains_the_family_and_model():
    assert x86_name("AMD EPYC", 26, 2) == "AMD EPYC (family 26, model 2)"


@given(st.sampled_from(MASKED), DESIGNS, DESIGNS)
def test_two_designs_never_share_a_masked_name(name, one, other):
    assert (x86_name(name, *one) == x86_name(name, *other)) == (one == other)


@pytest.mark.parametrize(
    "name", ["AMD EPYC 7763 64-Core Processor", "Intel(R) Core(TM) i5-4460  CPU @ 3.20GHz"]
)
def test_a_name_with_a_model_number_stands_alone(name):
    assert x86_name(name, 6, 60) == name


def test_an_arm_host_is_named_by_the_core_that_is_timed():
    names = [processor_name(cpuinfo([A53, A72]), core, "aarch64") for core in (0, 1)]
    assert names == [f"aarch64 (implementer 0x41, part {part})" for part in ("0xd03", "0xd08")]


def test_a_machine_that_says_nothing_is_named_by_its_architecture():
    assert processor_name("", 0, "riscv64") == "riscv64"
