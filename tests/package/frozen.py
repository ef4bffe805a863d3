"""Real runs of the shipped papers and of three configs, in results format 1. Timed series are cut
to 32 calls, so they are no source of figures. They are never made again."""

import tarfile
from pathlib import Path

PAPERS = ("ravi2019", "zheng2022", "zhao2022", "deshpande2024")
CONFIGS = ("ci", "peers", "variants")


def unpack_frozen_runs(folder):
    with tarfile.open(Path(__file__).with_name("frozen-runs.tar.xz")) as archive:
        for member in archive:
            path = folder / member.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.extractfile(member).read())
    return folder
