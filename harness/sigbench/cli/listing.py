import textwrap

from sigbench.cli.options import Plugins


def _wrapped(label: str, names: "list[str] | tuple[str, ...]") -> str:
    indent = f"    {label:<12}"
    return textwrap.fill(
        ", ".join(names),
        100,
        initial_indent=indent,
        subsequent_indent=" " * len(indent),
        break_on_hyphens=False,
    )


def command(plugins: Plugins = None) -> None:
    """List schemes, implementations, platforms, configs and papers."""
    from sigbench.catalog import Catalog, resolve
    from sigbench.papers.files import shipped_papers
    from sigbench.store.metrics import METRICS
    from sigbench.system.paths import CONFIGS

    catalog = Catalog(plugins or [])
    impls = [catalog.implementation(name) for name in catalog.implementation_names]
    platforms = [catalog.platform(name) for name in catalog.platform_names]
    print(f"{'Schemes':<30}{'public key':>12}{'secret key':>12}{'signature':>12}  level  standing")
    for scheme in catalog.schemes.values():
        sizes = "".join(f"{size:>12,}" for size in scheme.sizes.values())
        level, standing = scheme.facts.level or "", scheme.facts.standing or ""
        print(f"  {scheme.name:<28}{sizes:<36}{level:>7}  {standing}".rstrip())
    print("\nImplementations")
    for impl in impls:
        fitting = [platform for platform in platforms if not impl.why_not_on(platform)]
        operations = {
            operation: None
            for platform in fitting[:1]
            for scheme in impl.schemes
            for operation in resolve(impl, catalog.schemes[scheme], platform).offered_operations()
        }
        print(f"  {impl.name}  {impl.manifest.description}".rstrip())
        print(_wrapped("schemes", impl.schemes))
        print(_wrapped("platforms", [platform.name for platform in fitting]))
        print(_wrapped("operations", list(operations)))
    print("\nPlatforms")
    for platform in platforms:
        print(f"  {platform.name:<14}{platform.manifest.description}")
    print("\nMetrics", _wrapped("", list(METRICS)), sep="\n")
    print("\nConfigs", _wrapped("", sorted(path.stem for path in CONFIGS.glob("*.yaml"))), sep="\n")
    print("\nPapers", _wrapped("", list(shipped_papers())), sep="\n")
