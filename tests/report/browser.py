"""Opens a page of ours in headless Chromium."""

import json
import os
import shutil
import subprocess

import pytest
from report.readers import Document

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


def sandbox_options():
    """The sandbox cannot start as root, nor on GitHub's runners, whose workflow says so."""
    cannot_start = os.geteuid() == 0 or os.environ.get("SIGBENCH_NO_BROWSER_SANDBOX")
    return ["--no-sandbox"] if cannot_start else []


def findings_of(address, profile, *options):
    """The JSON that the page's script leaves as its text."""
    if not CHROMIUM:
        pytest.skip("no Chromium")
    command = [
        *(CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run"),
        *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
        *(f"--user-data-dir={profile}", "--allow-file-access-from-files", "--no-proxy-server"),
        *sandbox_options(),
        *(*options, "--dump-dom", address),
    ]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=True)
    return json.loads(Document(done.stdout).text)
