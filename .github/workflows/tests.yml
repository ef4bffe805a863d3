name: Tests

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "41 2 * * 0" # with the long tests
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: ${{ github.event_name == 'schedule' && 300 || 90 }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Not sigbench's own cache: the tests are to build and check everything afresh.
      - uses: actions/cache@v6
        with:
          path: ~/.cache/pip
          key: pip-${{ hashFiles('constraints.txt', 'pyproject.toml') }}
      - env:
          TARGET: ${{ github.event_name == 'schedule' && 'test-full' || 'test' }}
          SIGBENCH_NO_BROWSER_SANDBOX: "1" # Ubuntu 24.04's AppArmor keeps Chromium's from starting
        run: make "$TARGET"
