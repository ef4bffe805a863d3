"""pqm4's figures depend on its own Keccak, so every folder of a checkout must be given that."""

import yaml
from cortex_m4.pqm4_checkout import PLACES, make_checkout
from harness.workbench import cells, config


def test_every_folder_of_a_checkout_is_added_and_gives_pqm4s_tables(sigbench, tmp_path):
    checkout = make_checkout(tmp_path / "pqm4")
    assert "Added 3 of 3" in sigbench("add", checkout, "--all").stdout
    for name in PLACES:
        manifest = yaml.safe_load((tmp_path / f"plugins/pqm4-{name}/impl.yaml").read_text())
        root = tmp_path / f"plugins/pqm4-{name}" / manifest["root"]
        linked = {(root / path).resolve() for path in manifest["support"]}
        assert linked == {checkout / "mupq/common/fips202.c", checkout / "common/keccakf1600.S"}
        assert (manifest["api"], manifest["architectures"]) == ("pqm4", ["armv7em"])
        own = {"A": "1", "B": "2"} if name == "m4" else {}
        assert manifest["defines"] == {"PQM4": "1", "MUPQ": "1", **own}
        assert "ldflags" not in manifest
    platform = {"name": "cortex-m4", "samples": 2}
    sigbench("run", config(tmp_path, "pqm4/*", schemes="lamport-a", platforms=[platform]))
    assert [cell.status for cell in cells(tmp_path).values()] == ["unverified"] * 3
    assert sigbench("export", "results/test", "--format", "pqm4").stdout.count("pqm4/m4 [") == 4
