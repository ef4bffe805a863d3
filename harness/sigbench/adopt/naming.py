"""Names for the implementations and parameter sets that were found."""

import itertools
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from sigbench.adopt.identify import Finding
from sigbench.adopt.offers import Finder, Offer
from sigbench.adopt.projects import is_repository
from sigbench.adopt.writing import slug
from sigbench.catalog import Catalog
from sigbench.inputs.names import UnknownName, normalise
from sigbench.system.files import digest_of
from sigbench.system.grouping import common, grouped


def _own_name(offer: Offer) -> str:
    if offer.project.tree:  # as pqm4's and SUPERCOP's tables name it
        return offer.project.folder.parent.name
    return offer.declared.algorithm_name


def _words(settings: Iterable[tuple[str, str]]) -> list[str]:
    return [
        name if value == "1" else f"{name}{value}" if value.isdigit() else value
        for name, value in settings
    ]


def _distinctions(offer: Offer, alike: Sequence[Offer]) -> list[str]:
    """What tells it from others of its name: variables, or else macros, or else a folder."""
    if not (own := [each for each in alike if each.project == offer.project])[1:]:
        is_shared = len({each.identity for each in alike}) > 1 and not offer.project.tree
        return [offer.project.folder.name] if is_shared and not offer.choice else []
    if any(each.choice for each in own):
        shared_choices = common([[*each.choice.items()] for each in own])
        return _words(pair for pair in offer.choice.items() if pair not in shared_choices)
    shared = common([each.unit.flags.defines for each in own])
    macros = (pair for pair in offer.unit.flags.defines if pair not in shared)
    return _words(macros) or [offer.header.parent.name]


def set_labels(offers: Sequence[Offer], finder: Finder) -> dict[Offer, str]:
    """What each parameter set calls itself, made distinct; empty if it gives no name."""
    labels = {}
    for name, alike in grouped(offers, _own_name).items():
        for offer in alike:
            more = _distinctions(offer, alike)
            if not (more or re.search(r"\d", name)):  # it may be the whole family's name
                more = _words(finder.selecting_wishes(offer).items())
            repeats_name = more and slug(more[0]).lower().startswith(slug(name).lower())
            words = more if repeats_name else [name, *more]
            labels[offer] = normalise(slug("-".join(words))) if any(words) else ""
    return labels


def _parts(offer: Offer, folder: Path, offers: Sequence[Offer]) -> tuple[str, ...]:
    """The way from the folder to its project, without what only names its parameter set."""
    place = offer.project.folder
    if offer.project.tree:
        return (place.name,)
    if not place.is_relative_to(folder):
        return ()
    siblings = [each for each in offers if each.project.folder.parent == place.parent]
    count = len({each.project for each in siblings})
    is_one_set_each = len(siblings) == count == len({each.identity for each in siblings}) > 1
    return (place.parent if is_one_set_each else place).relative_to(folder).parts


def default_name(folder: Path) -> str:
    parts = (folder.name, "default") if is_repository(folder) else folder.parts[-2:]
    return "/".join(map(slug, parts))


def implementations(
    offers: Sequence[Offer], folder: Path, name: str | None
) -> dict[str, list[Offer]]:
    """One manifest has one dialect and one architecture, so a second of either needs another."""
    groups = grouped(
        offers, lambda each: (_parts(each, folder, offers), each.api, each.architecture)
    )
    if len(groups) == 1:
        return {name or default_name(folder): list(offers)}
    levels = zip(*(parts[:-1] for parts, _, _ in groups), strict=False)
    above = len([*itertools.takewhile(lambda names: len(set(names)) == 1, levels)])
    built_in = set(map(normalise, Catalog().implementation_names))
    named: dict[str, list[Offer]] = {}
    for (parts, api, architecture), members in groups.items():
        last = re.sub(r"(?i)[_-]implementations?\b", "", "-".join(parts[above:])) or "default"
        plain = f"{name or slug(folder.name)}/{normalise(slug(last))}"
        if normalise(plain) in built_in:
            plain += "-added"
        choices = (plain, f"{plain}-{api}", f"{plain}-{api}-{architecture}")
        named[next(each for each in choices if each not in named)] = members
    return named


class SchemeNamer:
    """It gives one name to offers that give the same answers, and never one name to others."""

    def __init__(self, catalog: Catalog, may_invent: bool) -> None:
        self._catalog, self._may_invent = catalog, may_invent
        self._given: dict[str, tuple[dict[str, int], str]] = {}  # each name's sizes and answer

    def _require_free(self, label: str, offer: Offer, finding: Finding) -> str:
        with_reference = [
            each.name for each in finding.same_sizes if each.reference and each.sizes == offer.sizes
        ]
        if label in with_reference and self._may_invent:
            return label  # its run will say where it fails
        if with_reference:
            raise UnknownName(
                f"it has the sizes of {' and '.join(with_reference)}, but its first known "
                "answer is not theirs, so it is another revision or has a fault"
            )
        if not label:
            raise UnknownName(
                "it is no scheme that sigbench knows, and it gives no name for itself"
            )
        sizes = "keys of {public-key} and {secret-key} bytes".format_map(offer.sizes)
        doubt = UnknownName(f"it calls itself {label}, but no known revision has {sizes}")
        try:
            [scheme] = self._catalog.declare_schemes(label)
        except UnknownName:
            raise doubt from None
        if scheme.reference:
            raise doubt
        return scheme.name

    def _is_taken(self, name: str, offer: Offer, finding: Finding) -> bool:
        if (scheme := self._catalog.schemes[name]).sizes and not scheme.reference:
            return bool(finding.first_answer or finding.keys) or scheme not in finding.same_sizes
        sizes, answer = self._given.get(name, (offer.sizes, ""))
        return sizes != offer.sizes or len({answer, finding.first_answer} - {""}) > 1

    def name(self, label: str, offer: Offer, finding: Finding) -> str:
        """Raises UnknownName if only the user can say."""
        for name, (_, answer) in self._given.items():
            if answer and answer == finding.first_answer:
                return name
        try:
            name = self._require_free(label, offer, finding)
            is_taken = self._is_taken(name, offer, finding)
        except UnknownName:
            if not self._may_invent:
                raise
            name, is_taken = label or normalise(slug(offer.project.folder.name)), True
        if is_taken:  # by another revision
            name += f"-{digest_of(offer.sizes, finding.first_answer)[:6]}"
        self._given.setdefault(name, (offer.sizes, finding.first_answer))
        return name
