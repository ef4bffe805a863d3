"""Writes impls/field/*/schemes.yaml, and the schemes of liboqs/default, from liboqs's sources.

Usage: write_liboqs_schemes.py FOLDER...  Each folder is one release; the first is the pinned one.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

IMPLS = Path(__file__).resolve().parent.parent / "impls"
MARK = "  # From here on, written by scripts/write_liboqs_schemes.py\n"
IN_ROUND_3 = "standing: candidate\nremark: These are its sets of NIST's second round."
# By liboqs's name for the family: ours, its standing, and its layout of sm.
FAMILIES = {
    "falcon": ("falcon", "standing: candidate\nremark: NIST chose it, to become FN-DSA.", ""),
    "sphincs": ("sphincs", "standing: superseded\nremark: SLH-DSA (FIPS 205) replaces it.", ""),
    "slh_dsa": ("slh-dsa", "standing: standard\nremark: FIPS 205.", ""),
    "mayo": ("mayo", IN_ROUND_3, ""),
    "snova": ("snova", IN_ROUND_3, ""),
    "uov": ("uov", IN_ROUND_3, "message signature"),
    "mqom": ("mqom", IN_ROUND_3, "message signature"),
    "cross": (
        "cross",
        "standing: withdrawn\nremark: NIST did not advance it to the third round.",
        "message signature",
    ),
}
FALCON_LAYOUT = "be16(length-40) signature[1:41] message {} signature[41:]"
LAYOUTS = {"falcon-512": FALCON_LAYOUT.format("0x29"), "falcon-1024": FALCON_LAYOUT.format("0x2A")}


@dataclass(frozen=True)
class Algorithm:
    family: str
    identifier: str  # as in OQS_MINIMAL_BUILD
    title: str  # as OQS_SIG_new takes it
    level: str
    sizes: tuple[str, ...]
    digest: str | None

    @property
    def name(self) -> str:
        return re.sub(r"_pure|\+", "", self.title.lower()).replace("_", "-")


def algorithms(source: Path) -> Iterator[Algorithm]:
    answers = json.loads((source / "tests/KATs/sig/kats.json").read_bytes())
    headers = "\n".join(path.read_text() for path in (source / "src/sig").glob("**/sig*.h"))
    macros = dict(re.findall(r'#define OQS_SIG_(\w+) "?([^"\s]+)', headers))
    for family in FAMILIES:
        for path in sorted((source / "src/sig" / family).rglob("*.c")):
            text = path.read_text(errors="replace")
            found = re.search(r"method_name = OQS_SIG_alg_(\w+).*?nist_level = (\d)", text, re.S)
            if found and "prehash" not in found[1]:  # those sign a digest, not a message
                kinds = ("public_key", "secret_key", "signature")
                sizes = tuple(macros[f"{found[1]}_length_{kind}"] for kind in kinds)
                title = macros[f"alg_{found[1]}"]
                digest = answers.get(title, {}).get("single")
                yield Algorithm(family, found[1], title, found[2], sizes, digest)


def scheme_entry(algorithm: Algorithm) -> str:
    sizes = "{{public-key: {}, secret-key: {}, signature: {}}}".format(*algorithm.sizes)
    layout = LAYOUTS.get(algorithm.name, FAMILIES[algorithm.family][2])
    lines = [f"title: {algorithm.title}", f"level: {algorithm.level}", f"sizes: {sizes}"]
    lines += [f'digests: {{nistkat-sha256: "{algorithm.digest}"}}'] if algorithm.digest else []
    lines += [f"sm-layout: {layout}"] if layout else []
    return f"  {algorithm.name}:\n" + "".join(f"    {line}\n" for line in lines)


def main(sources: list[Path]) -> None:
    found: dict[str, Algorithm] = {}
    for algorithm in (each for source in sources for each in algorithms(source)):
        if found.setdefault(algorithm.name, algorithm).digest != algorithm.digest:
            sys.exit(f"{algorithm.name} differs between these releases, so it needs a second name")
    for family, (name, standing, _) in FAMILIES.items():
        entries = "".join(scheme_entry(each) for each in found.values() if each.family == family)
        path = IMPLS / "field" / name / "schemes.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            "# Written by scripts/write_liboqs_schemes.py.\n"
            f"family: {name}\nsource: liboqs's headers, and its tests/KATs/sig/kats.json\n"
            f"{standing}\nschemes:\n{entries}"
        )
    manifest = IMPLS / "liboqs/default/impl.yaml"
    additions = "".join(
        f"  {name}:\n    variables: {{algorithm: {each.identifier}}}\n"
        f"    defines: {{ALGORITHM: '\"{each.title}\"'}}\n"
        for name, each in found.items()
    )
    manifest.write_text(manifest.read_text().partition(MARK)[0] + MARK + additions)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main([*map(Path, sys.argv[1:])])
