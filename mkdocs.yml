site_name: sigbench
site_dir: build/manual
use_directory_urls: false  # so that it can be read from the disk
hooks: [scripts/manual_hooks.py]  # which make the paths below start from here
theme: {name: readthedocs, highlightjs: false}
markdown_extensions: [tables, pymdownx.superfences]
validation: {anchors: warn}
nav:
  - README.md
  - Guides:
      - docs/guides/install.md
      - docs/guides/run-a-config.md
      - docs/guides/add-your-code.md
      - docs/guides/from-pqm4.md
      - docs/guides/tune-and-debug.md
      - docs/guides/paper-table.md
      - docs/guides/reproduce-a-paper.md
      - docs/guides/ci-and-publishing.md
      - docs/guides/boards-and-vivado.md
      - docs/guides/many-machines.md
      - docs/guides/write-a-platform.md
  - Reference:
      - docs/reference/commands.md
      - docs/reference/keys.md
      - docs/reference/input-files.md
      - docs/reference/manifests.md
      - docs/reference/rtl.md
      - docs/reference/checks.md
      - docs/reference/debugging.md
      - docs/reference/papers.md
      - docs/reference/reports.md
      - docs/reference/results.md
      - docs/reference/import.md
      - docs/reference/compare.md
      - docs/reference/site.md
      - docs/reference/clusters.md
      - docs/reference/boards.md
      - docs/reference/library.md
  - Method:
      - docs/method/measuring.md
      - docs/method/checking.md
      - docs/method/cortex-m4.md
      - docs/method/cortex-a72.md
      - docs/method/artix7.md
  - Implementations:
      - docs/implementations/dilithium.md
      - docs/implementations/dilithium-x86.md
      - docs/implementations/dilithium-neon.md
      - docs/implementations/dilithium-m4.md
      - docs/implementations/dilithium-rtl.md
      - docs/implementations/sdith.md
      - docs/implementations/sdith-x86.md
      - docs/implementations/sdith-rtl.md
      - docs/implementations/other-projects.md
      - docs/implementations/claims.md
  - Contributing:
      - docs/contributing/architecture.md
      - docs/contributing/testing.md
      - CHANGELOG.md
