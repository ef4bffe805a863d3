"""Manifests for someone's repository or folder, which is left as it is."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sigbench.adopt import own_api
from sigbench.adopt.account import optimisation_flags, what_was_left_out, wrapped
from sigbench.adopt.adoption import Adoption
from sigbench.adopt.evidence import Evidence
from sigbench.adopt.naming import SchemeNamer, default_name, implementations, set_labels
from sigbench.adopt.offers import Finder, Offer, Wishes, without_repeats
from sigbench.adopt.projects import Project, find_projects, is_repository, projects_within
from sigbench.adopt.scratch import Scratch
from sigbench.adopt.trees import Pqm4
from sigbench.adopt.writing import (
    DRAFT,
    GENERATED,
    MANIFEST,
    Written,
    free_place,
    slug,
    without_empty,
    write_comparison,
    write_manifest,
)
from sigbench.build.objects import processors
from sigbench.catalog import Catalog
from sigbench.inputs.names import UnknownName, matches, normalise
from sigbench.system.context import thread_pool
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.paths import DOCS
from sigbench.system.text import counted, printable

# Gives cycles that can stand beside those that pqm4 publishes.
PQM4_ENTRY = {"name": "cortex-m4", "timing": "nucleo-l4r5zi"}
SETTLING = (
    "Give the macros that it needs with -D (the key `defines`), its folders of headers with -I "
    "(`include`), or its dialect with --api."
)


@dataclass(frozen=True)
class Request:
    folder: Path
    plugins: Path
    name: str | None = None
    scheme: str | None = None
    everything: bool = False
    wishes: Wishes = field(default_factory=Wishes)


def _ask(place: Path, name: str, keys: dict[str, Any], question: str) -> UserError:
    draft = write_manifest(place, name, keys, DRAFT)
    return UserError(
        f"{question}\nWhat is known so far is in {draft}; "
        f"once it is complete, rename it to {MANIFEST}."
    )


def _failure_text(folder: Path, failure: CellFailure) -> str:
    log = failure.log and f"{failure.log[-4000:]}\n"
    return f"{log}{folder}: {failure.status}: {failure.reason}\n{SETTLING}"


def _merged(sets: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """The keys that all parameter sets agree on, and the others under `when`."""
    first, *others = sets.values()
    shared = {key: to for key, to in first.items() if all(each.get(key) == to for each in others)}
    when = {
        scheme: {key: value for key, value in keys.items() if key not in shared}
        for scheme, keys in sets.items()
    }
    return without_empty({"schemes": list(sets), **shared, "when": without_empty(when)})


class _Adding:
    def __init__(self, request: Request, finder: Finder, catalog: Catalog) -> None:
        self.request, self.finder, self.catalog = request, finder, catalog
        self.folder = request.folder.resolve()
        self.remarks: list[str] = []
        self.asked: list[str] = []  # the schemes that --scheme names

    def _not_taken(self) -> list[str]:
        return [
            wrapped(f"Not taken: {os.path.relpath(project.folder, self.folder)}: {failure.reason}")
            for project, failure in self.finder.problems.items()
        ]

    def _without_offers(self, projects: Sequence[Project]) -> Written:
        request, finder = self.request, self.finder
        name = request.name or default_name(self.folder)
        place = free_place(name, request.plugins, self.catalog)
        for project, failure in finder.problems.items():
            keys = {"api": request.wishes.api or "nist", "root": project.folder, "sources": ["*.c"]}
            raise _ask(place, name, keys, _failure_text(request.folder, failure))
        wanted = self.catalog.declare_schemes(request.scheme) if request.scheme else []
        schemes = [each.name for each in wanted] or [normalise(slug(f"{self.folder.name}-own"))]
        for project in projects:
            if written := own_api.adapt(project, finder, name, place, self.catalog, schemes):
                return written
        raise UserError(
            f"{request.folder}: no C or C++ code that signs; name the folder of a repository or of "
            f"its sources, or write an impl.yaml (see {DOCS / 'reference/manifests.md'})"
        )

    def _has_part_in_folder(self, offer: Offer) -> bool:
        inside = (self.folder, self.finder.scratch.copy_of(self.folder))
        paths = [offer.header, *(unit.source for unit in offer.pool.units)]
        return any(path.is_relative_to(top) for path in paths for top in inside)

    def _chosen(self, offers: list[Offer], labels: dict[Offer, str]) -> list[Offer]:
        """Those that --scheme names by their own label, or else by the sizes of a known scheme."""
        if not (scheme := self.request.scheme):
            return offers
        if labelled := [offer for offer in offers if matches(labels[offer], [scheme])]:
            self.asked = [normalise(scheme)] if normalise(scheme) in self.catalog.schemes else []
            return labelled
        known = self.catalog.declare_schemes(scheme)
        self.asked = [each.name for each in known]
        fitting = [each for each in offers if any(one.has_keys_of(each.sizes) for one in known)]
        if not fitting and len(offers) > 1:
            listed = ", ".join(dict.fromkeys(labels.values()))
            raise UserError(
                f"{self.request.folder}: none of its parameter sets is {scheme}; give --scheme one "
                f"of {listed}"
            )
        return fitting or offers

    def _require_a_choice(self, named: dict[str, list[Offer]], labels: dict[Offer, str]) -> None:
        first, *others = (offer for offers in named.values() for offer in offers)
        is_one_folder = self.finder.scratch.original(first.header.parent) == self.folder
        if not others or (len(named) == 1 and is_one_folder and not is_repository(self.folder)):
            return
        lines = []
        for name, offers in named.items():
            lines.append(name)
            for offer in offers:
                options = [f"-D {variable}={value}" for variable, value in offer.choice.items()]
                place = self.request.folder / os.path.relpath(offer.project.folder, self.folder)
                lines.append(f"  {labels[offer]:<32} {' '.join([str(place), *options])}")
        raise UserError(
            f"{self.request.folder} has {counted(len(others) + 1, 'parameter set')} in "
            f"{counted(len(named), 'implementation')}; add them with --all, or one by its folder "
            "and --scheme:\n" + "\n".join([*lines, *self._not_taken()])
        )

    def _scheme_of(self, adoption: Adoption, namer: SchemeNamer) -> str:
        finding, asked = adoption.finding, self.asked
        if finding.scheme and asked and finding.scheme not in asked:
            raise UserError(
                f"{self.request.folder} gives the known answers of {finding.scheme}, not "
                f"{self.request.scheme}; correct --scheme"
            )
        if finding.scheme:
            self.remarks.append(f"It is {finding.scheme}: {finding.remark}.")
            return finding.scheme
        if asked:
            fitting = (scheme.name for scheme in finding.same_sizes if scheme.name in asked)
            name = next(fitting, asked[0])
        else:
            name = namer.name(adoption.label, adoption.offer, finding)
        why = finding.remark or "no known answers were found"
        if (scheme := self.catalog.schemes.get(name)) and scheme.sizes:
            why = finding.remark or "it fails the first known answer; `sigbench kat` says where"
            self.remarks.append(f"It is filed as {name}: {why}.")
        else:
            standing = "" if finding.keys else ", and stays `unverified`"
            self.remarks.append(f"It defines the new scheme {name}{standing}: {why}.")
        return name

    def _write(
        self, name: str, place: Path, adoptions: list[Adoption], namer: SchemeNamer, is_alone: bool
    ) -> dict[str, Adoption]:
        """Writes one implementation's manifest, and returns its parameter sets by scheme."""
        offer = adoptions[0].offer
        about = {"api": offer.api, "architectures": offer.architecture and [offer.architecture]}
        self.remarks.append(f"{name} is written in the {offer.api} dialect.")
        sets: dict[str, Adoption] = {}
        for adoption in adoptions:
            problem = adoption.failure and adoption.failure.reason
            question = adoption.failure and _failure_text(self.request.folder, adoption.failure)
            try:
                scheme = "" if problem else self._scheme_of(adoption, namer)
            except UnknownName as doubt:
                problem = f"{doubt}. Name its scheme with --scheme (the key `schemes`)."
                question = f"{self.request.folder}: {problem}"
            if question and is_alone:
                raise _ask(place, name, without_empty(about | adoption.keys), question)
            if problem or scheme in sets:
                adoption.discard()
                why = problem or f"it is {scheme} again"
                self.remarks.append(wrapped(f"Not taken: {adoption.label}: {why}"))
            else:
                sets[scheme] = adoption
        if sets:
            keys = {scheme: each.keys | each.finding.keys for scheme, each in sets.items()}
            write_manifest(place, name, without_empty(about) | _merged(keys))
            closures = [each.closure for each in sets.values()]
            builds = [self.finder.builds[each.offer.project] for each in sets.values()]
            compiler = self.finder.compiler(offer.architecture)
            self.remarks += what_was_left_out(closures, builds, compiler)
        return sets

    def _examine(self, adoptions: list[Adoption]) -> None:
        evidence = Evidence.around(self.folder)

        def examine(adoption: Adoption) -> None:
            if len(adoptions) > 1:
                print(f"building {printable(adoption.label)}", file=sys.stderr)
            adoption.examine(self.finder, evidence)

        with thread_pool(processors()) as pool:
            list(pool.map(examine, adoptions))

    def _config(self, added: dict[str, dict[str, Adoption]], places: dict[str, Path]) -> Path:
        """It compares those that are for this machine, or else for the first one's platform."""
        firsts = {name: next(iter(sets.values())) for name, sets in added.items()}
        platforms = {
            name: self.finder.compiler(each.offer.architecture).platform
            for name, each in firsts.items()
        }
        host = self.finder.compiler("").platform
        platform = host if host in platforms.values() else next(iter(platforms.values()))
        names = [name for name in added if platforms[name] == platform]
        schemes = list(dict.fromkeys(scheme for name in names for scheme in added[name]))
        first = firsts[names[0]]
        entry = PQM4_ENTRY if isinstance(first.offer.project.tree, Pqm4) else platform
        rivals, own_flags = self.catalog.references(schemes), optimisation_flags([first.closure])
        if len(added) == 1:
            return write_comparison(
                places[names[0]], names, schemes, rivals, entry, ["."], own_flags
            )
        place = self.request.plugins / slug(names[0].partition("/")[0])
        searched = [os.path.relpath(places[name], place) for name in names]
        return write_comparison(place, names, schemes, rivals, entry, searched, own_flags)

    def _offers(self, projects: Sequence[Project]) -> list[Offer]:
        with thread_pool(processors()) as pool:
            found = pool.map(self.finder.offers, projects)
            return without_repeats([offer for offers in found for offer in offers])

    def add(self, projects: Sequence[Project]) -> Written:
        request = self.request
        if request.wishes.api == "adapter":
            self.finder.ask_builds(projects)
            return self._without_offers(projects)
        if not (offers := self._offers(projects)):
            problems = dict(self.finder.problems)
            inner = [each for project in projects for each in projects_within(project)]
            if not (offers := self._offers(inner)):
                self.finder.problems = problems
                return self._without_offers([*projects, *filter(self.finder.builds.get, inner)])
        labels = set_labels(offers, self.finder)
        # A build above the folder may have other parts, which were not asked for.
        offers = [offer for offer in offers if self._has_part_in_folder(offer)] or offers
        offers = self._chosen(offers, labels)
        named = implementations(offers, self.folder, request.name)
        if not request.everything:
            self._require_a_choice(named, labels)
        places = {name: free_place(name, request.plugins, self.catalog) for name in named}
        adoptions = {
            name: [
                Adoption(offer, labels[offer], places[name].resolve() / GENERATED / str(number))
                for number, offer in enumerate(members, 1)
            ]
            for name, members in named.items()
        }
        self._examine([each for members in adoptions.values() for each in members])
        namer = SchemeNamer(self.catalog, may_invent=request.everything)
        added = without_empty(
            {
                name: self._write(name, places[name], members, namer, len(offers) == 1)
                for name, members in adoptions.items()
            }
        )
        self.remarks += self._not_taken()
        if not added:
            raise UserError("\n".join([*self.remarks, f"Nothing was added. {SETTLING}"]))
        if (taken := sum(map(len, added.values()))) < len(offers) or taken > 1:
            self.remarks.append(f"Added {taken} of {counted(len(offers), 'parameter set')}.")
        manifests = [places[name] / MANIFEST for name in added]
        return Written(manifests, self._config(added, places), self.remarks)


def add_folder(request: Request) -> Written:
    projects = find_projects(request.folder)
    for folder in request.wishes.include:
        if not folder.is_dir():
            raise UserError(f"-I {folder}: no such folder; check the path")
    catalog = Catalog([request.plugins] if request.plugins.is_dir() else [])
    top = Path(os.path.commonpath([request.folder.resolve(), *(each.folder for each in projects)]))
    with TemporaryDirectory(prefix="sigbench-") as temporary:
        scratch = Scratch(top, Path(temporary).resolve())
        if any(project.build_file for project in projects):
            scratch.make()
        try:
            return _Adding(request, Finder(catalog, scratch, request.wishes), catalog).add(projects)
        except CellFailure as failure:
            raise UserError(f"{request.folder}: {failure.reason}") from None
