"""Reading what a machine says of itself, and naming it to ssh."""

import pytest
from cortex_a72.board import A53, A72, cpuinfo
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends.cortex_a.survey import parse_cores, parse_survey, throttling_between
from sigbench.backends.ssh import Host, ssh_arguments
from sigbench.system.errors import CellFailure


@given(st.sampled_from([0x41, 0x42, 0x51]), st.sampled_from([A72, A53]) | st.integers(0, 0xFFF))
def test_only_one_part_of_one_maker_is_an_a72(implementer, part):
    name = parse_cores(cpuinfo([part], implementer))[0].name
    assert ("A72" in name) == ((implementer, part) == (0x41, A72))


@pytest.mark.parametrize(("allowed", "chosen"), [("0-5", 3), ("0,2,4-5", 2), ("0-1,4", 4), ("", 3)])
def test_the_last_allowed_a72_is_preferred(allowed, chosen):
    cores = cpuinfo([A53, A53, A72, A72, A53, A53]) + "Hardware\t: BCM2835\nRevision\t: c03114\n"
    found = parse_survey(f"Welcome\n@cpuinfo\n{cores}\n@allowed\nCpus_allowed_list:\t{allowed}\n")
    assert found.preferred_cpu("Cortex-A72") == chosen


FRAGMENTS = ["@cpuinfo", "@allowed", "@files", "@throttled", "processor: 1", "CPU part: 0x", ""]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=20)))
def test_any_output_is_read_and_invents_no_a72(lines):
    found = parse_survey("\n".join(lines))
    assert all(core.name != "Cortex-A72" for core in found.cores.values())


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (0, 0, []),
        (0x50000, 0x50000, []),
        (0, 0x20000, ["a capped clock"]),
        (0x50005, 0x50000, ["under-voltage", "throttling"]),
        (0x80000, 0x80008, ["the soft temperature limit"]),
    ],
)
def test_throttling(before, after, expected):
    assert throttling_between(before, after) == expected


@pytest.mark.parametrize(
    ("destination", "expected"),
    [
        ("board", "-- board"),
        ("pi@board.example:2222", "-l pi -p 2222 -- board.example"),
        ("ssh://pi@[::1]:22", "-l pi -p 22 -- ::1"),
    ],
)
def test_destinations(destination, expected):
    assert ssh_arguments(destination) == expected.split()


@given(st.text("ab-@:[] ;$`'\n01", max_size=10))
def test_no_destination_becomes_an_option_or_a_command(text):
    try:
        arguments = ssh_arguments(text)
    except ValueError as error:
        assert "write host, user@host" in str(error)
    else:
        values = [word for word in arguments if word not in ("-l", "-p", "--")]
        assert not any(word.startswith("-") or set(word) & set(" ;$`'\n") for word in values)


def test_a_command_has_a_deadline():
    with pytest.raises(CellFailure, match="did not answer"):
        Host().run("sleep 60", timeout=0.1)
