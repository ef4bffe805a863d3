"""Generating the C file that joins an implementation, in its API dialect, to the driver."""

from dataclasses import dataclass, field
from pathlib import Path

from sigbench.build.declarations import OPEN, SIGN, SIGNATURE, Declarations
from sigbench.catalog import resolve
from sigbench.catalog.cell import Cell
from sigbench.system import cache
from sigbench.system.paths import DRIVER
from sigbench.system.templates import render_code

ADAPTERS = DRIVER / "adapters"
SUPPLIED = DRIVER / "supplied"


@dataclass(frozen=True)
class Dialect:
    header: str
    attached: bool = False
    headers_from: tuple[str, ...] = ()  # folders of harness/driver/supplied
    randombytes: str | None = None  # likewise
    defines: dict[str, str] = field(default_factory=dict)


def _supercop_namespaces() -> dict[str, str]:
    macros = {
        "CRYPTO_NAMESPACETOP": "crypto_sign_impl",
        "CRYPTO_NAMESPACE(name)": "crypto_sign_impl_##name",
        "CRYPTO_SHARED_NAMESPACETOP": "crypto_sign_shared",
        "CRYPTO_SHARED_NAMESPACE(name)": "crypto_sign_shared_##name",
    }
    return macros | {f"_{name}": f"_{text}" for name, text in macros.items()} | {"SUPERCOP": "1"}


DIALECTS = {
    "nist": Dialect("api.h", True, ("nist",), "nist"),
    "supercop": Dialect("crypto_sign.h", True, ("supercop",), "nist", _supercop_namespaces()),
    "pqclean": Dialect("api.h", False, ("pqclean",), "pqclean"),
    "pqm4": Dialect("api.h", False, ("pqclean",), "pqclean", {"MUPQ": "1"}),
    "pq-crystals": Dialect("sign.h", False, ("pq-crystals",), "pqclean"),
    "sigbench": Dialect("api.h"),
    # Its sources implement harness/driver/adapter.h themselves, and randombytes if they call it.
    "adapter": Dialect("", headers_from=("nist",)),
}


def _choose_form(cell: Cell, declared: Declarations) -> tuple[str, list[str]]:
    """Which adapter fits what the header declares, and the macros that adjust it."""
    attached = declared.parameters.get(SIGN, "")
    if DIALECTS[cell.implementation.api].attached or (attached and not declared.offers(SIGNATURE)):
        features = ["SIGBENCH_SIZE_T_LENGTHS"] if "size_t" in attached else []
        return "attached.h", features + ([] if declared.offers(SIGN) else ["SIGBENCH_UNDECLARED"])
    features = []
    if declared.takes_context(SIGNATURE):
        features.append("SIGBENCH_PLAIN_NAMES_TAKE_CONTEXT")
    elif f"{SIGNATURE}_ctx" in declared.parameters:
        features.append("SIGBENCH_HAS_CTX_NAMES")
    if attached.count(",") == 4 and "size_t" in attached and not cell.scheme.reference:
        features.append("SIGBENCH_HAS_ATTACHED_FORM")
    return "detached.h", features + _attached_features(declared)


def _attached_features(declared: Declarations) -> list[str]:
    """What the calling-convention check may call beside a detached API."""
    features = ["SIGBENCH_PLAIN_NAMES_ARE_MACROS"] if SIGNATURE in declared.macros else []
    if not (declared.offers(SIGN) and declared.offers(OPEN)):
        return features
    plain, with_context = (declared.parameters.get(name, "") for name in (OPEN, f"{OPEN}_ctx"))
    features.append("SIGBENCH_HAS_OPEN")
    if "long" not in (plain or with_context):
        features.append("SIGBENCH_SIZE_T_LENGTHS")
    if declared.takes_context(OPEN):
        features.append("SIGBENCH_OPEN_TAKES_CONTEXT")
    elif with_context:
        features.append("SIGBENCH_HAS_OPEN_CTX")
    return features


def _outputs_table(cell: Cell) -> str:
    """An inherited `output` may be absent, as a variant can replace the file that holds it."""
    declared, parent = cell.recipe.kernel_outputs(), cell.implementation.parent
    if not declared:
        return ""
    inherited = resolve(parent, cell.scheme, cell.platform).kernel_outputs() if parent else {}
    return render_code(ADAPTERS / "outputs.c.j2", outputs=declared, inherited=[*inherited.values()])


def api_header(cell: Cell) -> str:
    """Empty for an implementation that is its own adapter."""
    return cell.recipe.header or DIALECTS[cell.implementation.api].header


def adapter_source(cell: Cell, declared: Declarations | None) -> Path | None:
    outputs = _outputs_table(cell)
    if not declared:
        return cache.text_file("adapter.c", outputs) if outputs else None
    form, features = _choose_form(cell, declared)
    text = render_code(
        ADAPTERS / "adapter.c.j2",
        header=api_header(cell),
        prefix=declared.prefix,
        features=features,
        dialect=f"adapters/{form}",
        operations=cell.recipe.operations,
    )
    return cache.text_file("adapter.c", text + outputs)
