"""Whatever a check or a sampler reads is in its key, and so in what a continued run compares."""

import shutil

import pytest
from harness.workbench import TOY, config, toy, write_yaml

from sigbench.check.verdict import candidate_for_run, keyed_steps
from sigbench.measure.subject import sampling_key
from sigbench.plan import make_plan
from sigbench.run.outcomes import build_facts
from sigbench.system.context import new_run

USUAL = {"reference": {}, "manifest": {}, "scheme": {}, "platform": {}, "config": {}}


def keys(folder, **changes):
    given = USUAL | changes
    sources = shutil.copytree(TOY, folder / "sources", dirs_exist_ok=True)
    (sources / "zhash.c").write_text("int hash(int x) { return 77 * x; }\n")
    toy(folder, "judge", **given["reference"])
    toy(folder, "mine", root=str(sources), **given["manifest"])
    family = {"family": "toys", "reference": "judge", "schemes": {"toy": given["scheme"]}}
    write_yaml(folder / "plugins/schemes.yaml", family)
    platform = {"name": "lab", "extends": "host", **given["platform"]}
    write_yaml(folder / "plugins/lab/platform.yaml", platform)
    entry = {"name": "lab", "records": 1}
    with new_run():
        plan = make_plan(config(folder, "mine", platforms=[entry], **given["config"]))
        [cell], backend = plan.cells, plan.backends["lab"]
        backend.interleaved = False  # as on a model, whose samples are cached
        artifact = backend.build(cell)
        facts = build_facts(cell, backend, artifact, plan.config)
        steps = keyed_steps(candidate_for_run(cell, backend, artifact, 60))
        return {
            "checks": [key for _, _, key in steps],
            "samples": sampling_key(cell, backend, artifact, plan.config, ("sign", 59)),
            "recipe": facts.recipe,
            "fingerprint": facts.fingerprint,
        }


@pytest.mark.parametrize(
    ("change", "stale"),
    [
        ({"reference": {"defines": {"WORK": 77}}}, {"checks", "samples", "recipe"}),
        ({"manifest": {"support": "zhash.c"}}, {"samples", "recipe"}),
        ({"manifest": {"kat": "keys-only"}}, {"checks", "samples", "recipe"}),
        ({"manifest": {"sm-layout": "message signature"}}, {"checks", "recipe"}),
        ({"manifest": {"digests": {"sha256_1": "a" * 64}}}, {"checks", "recipe"}),
        ({"scheme": {"notable-records": [7]}}, {"checks", "recipe"}),
        ({"platform": {"sample-budget": 5}}, {"samples", "recipe"}),
        ({"platform": {"samples": 5}}, {"samples", "recipe"}),
        ({"config": {"seed": 2}}, {"samples", "recipe"}),
        ({"platform": {"description": "Other words"}}, set()),
        ({"config": {"timeout": 600}}, set()),
    ],
    ids=lambda value: "" if isinstance(value, set) else str(value),
)
def test_an_edit_changes_the_keys_of_what_read_it_and_no_others(tmp_path, change, stale):
    before, after = keys(tmp_path), keys(tmp_path, **change)
    assert {name for name in before if before[name] != after[name]} == stale


def test_the_same_program_in_another_folder_has_the_same_fingerprint(tmp_path):
    assert keys(tmp_path / "old")["fingerprint"] == keys(tmp_path / "new")["fingerprint"]
