"""Opens a page of ours in headless Chromium."""

import json
import os
import shutil
import subprocess

import pytest
from report.readers import Document

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


def findings_of(address, profile, *options):
    """The JSON that the page's script leaves as its text."""
    if not CHROMIUM:
        pytest.skip("no Chromium")
    command = [
        *(CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run"),
        *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
        *(f"--user-data-dir={profile}", "--allow-file-access-from-files", "--no-proxy-server"),
        *["--no-sandbox"] * (os.geteuid() == 0),  # it does not start as root otherwise
        *(*options, "--dump-dom", address),
    ]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=True)
    return json.loads(Document(done.stdout).text)
