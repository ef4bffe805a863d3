"""The trials that the manual quotes still run. Their verdicts depend on the host, so only
`python -m spread.trials` judges those."""

import os

import pytest
from spread.trials import Trials

from sigbench.analysis.likeness import is_timed


@pytest.mark.full
@pytest.mark.skipif(os.uname().machine != "x86_64", reason="it plants a delay in x86 code")
def test_a_trial_times_two_programs_side_by_side(tmp_path):
    trials = Trials(tmp_path, samples=48, operations="sign")
    trials.add_layout(0)
    trials.add_layout(1, slower=True)
    [change] = trials.compare(0, 1).figures
    assert change.figure.operation == "sign" and is_timed(change.figure)
    assert "same program" not in change.remarks
