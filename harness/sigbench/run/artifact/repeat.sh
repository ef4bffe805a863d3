#!/bin/sh
# Installs the pinned Python packages into .venv here, repeats the run with the sigbench that made
# it, and says which figures agree. SIGBENCH_PYTHON names a Python that has the packages already.
set -eu
cd "$(dirname "$0")"
python=${SIGBENCH_PYTHON:-.venv/bin/python}
if [ -z "${SIGBENCH_PYTHON:-}" ]; then
    [ -x "$python" ] || python3 -m venv .venv
    "$python" -m pip install --quiet --disable-pip-version-check -r requirements.txt
fi
PYTHONPATH=$PWD/tool exec "$python" -m sigbench repeat .
