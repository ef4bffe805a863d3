#!/usr/bin/env bash
# Installs what sigbench needs, and does nothing that has been done. With `test` or `manual`, also
# what those need. SIGBENCH_NO_APT=1 leaves system packages alone, and so works on any Linux.
set -euo pipefail
cd "$(dirname "$0")/.."

mode=${1:-run}
needed=()
ACTIONLINT=.tools/actionlint

# need PACKAGES COMMAND...: the Debian packages to install if the command fails.
need() {
    local packages
    read -ra packages <<<"$1"
    shift
    if ! "$@" >/dev/null 2>&1 && [[ " ${needed[*]} " != *" ${packages[*]} "* ]]; then
        needed+=("${packages[@]}")
    fi
}
has() { command -v "$1"; }
has_actionlint() { [ -x "$ACTIONLINT/bin/actionlint" ] || has actionlint >/dev/null; }
runs() { "$1" --version; }
compiles() { echo '#include <string.h>' | "$@" -fsyntax-only -; }
# is CODENAMES: whether this system is one of those releases, or is made from one.
is() { cat /etc/os-release 2>/dev/null | grep -E "^(VERSION|UBUNTU|DEBIAN)_CODENAME=\"?($1)\"?$" >/dev/null; }

refuse_other_systems() {
    if [ -z "${SIGBENCH_NO_APT:-}" ] && ! is 'bookworm|trixie|noble|resolute'; then
        echo "Set-up supports Debian 12 and 13, Ubuntu 24.04 and 26.04, and systems made from them." >&2
        echo "On another Linux, install the tools that docs/guides/install.md lists, and run: SIGBENCH_NO_APT=1 make ..." >&2
        exit 1
    fi
}

find_python() {
    local candidate
    for candidate in ${PYTHON:-} python3 python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import sys, ensurepip; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    return 1
}

list_system_needs() {
    need "python3 python3-venv" find_python
    need build-essential compiles gcc -x c
    need build-essential compiles g++ -x c++
    need cmake runs cmake
    need perl perl -MFindBin -MIPC::Cmd -e1 # configures OpenSSL
    if is bookworm; then
        need "cargo-web ca-certificates" runs cargo # plain cargo there must clone the whole index
        need qemu-user runs qemu-aarch64            # faster than a whole machine, and takes plugins
    else
        need "cargo ca-certificates" runs cargo
    fi
    need valgrind runs valgrind
    need libsimde-dev test -f /usr/include/simde/simde-arch.h
    need "gcc-arm-none-eabi libnewlib-arm-none-eabi" compiles arm-none-eabi-gcc -x c
    need "gcc-aarch64-linux-gnu libc6-dev-arm64-cross" compiles aarch64-linux-gnu-gcc -x c
    need qemu-system-arm runs qemu-system-arm
    need qemu-system-arm runs qemu-system-aarch64
    need verilator runs verilator
    if [ "$mode" = test ]; then
        need qemu-user runs qemu-aarch64
        need git has git
        need meson has meson
        need clang has clang
        need tcl has tclsh
        need "openssh-server openssh-client" test -x /usr/sbin/sshd
        need texlive-latex-recommended kpsewhich booktabs.sty
        need texlive-publishers kpsewhich IEEEtran.cls llncs.cls
        need texlive-fonts-recommended kpsewhich ptmr7t.tfm
        need gdb-multiarch has gdb-multiarch
        need poppler-utils has pdftotext
        # Ubuntu has Chromium only as a snap; the tests that need it skip there.
        if grep -qs '^ID=debian' /etc/os-release; then
            need chromium has chromium
        fi
        has_actionlint || has micromamba >/dev/null || need golang-go has go
    fi
}

install_system_packages() {
    local sudo=()
    if [ -n "${SIGBENCH_NO_APT:-}" ]; then
        echo "Not installed; cells that need them will be 'unavailable': ${needed[*]}" >&2
        return
    fi
    if [ "$(id -u)" -ne 0 ]; then
        if ! has sudo >/dev/null; then
            echo "As root, run: apt-get install ${needed[*]}" >&2
            echo "Or go on without them: SIGBENCH_NO_APT=1 make ..." >&2
            exit 1
        fi
        sudo=(sudo)
        echo "sigbench will now use sudo to install: ${needed[*]}"
    else
        echo "Installing: ${needed[*]}"
    fi
    local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "${needed[@]}" >/dev/null
}

install_python_packages() {
    local wanted stamp=.venv/.installed-$mode target=. python
    wanted=$(pwd | cat - pyproject.toml constraints.txt | sha256sum)
    if [ -x .venv/bin/sigbench ] && grep -qsxF "$wanted" "$stamp" .venv/.installed-test; then
        return
    fi
    if ! python=$(find_python); then
        echo "sigbench needs Python 3.11 to 3.14, with venv. Name one: make PYTHON=..." >&2
        exit 1
    fi
    echo "Installing the Python packages into .venv"
    [ -x .venv/bin/pip ] || "$python" -m venv .venv
    [ "$mode" = run ] || target=".[$mode]"
    .venv/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e "$target"
    .venv/bin/python -m compileall -q harness # pip leaves an editable package uncompiled
    echo "$wanted" >"$stamp"
}

# Debian 12 has no package of it. conda-forge's is ready made; 1.7.7 builds with Debian 12's Go.
install_actionlint() {
    echo "Installing actionlint into $ACTIONLINT"
    if has micromamba >/dev/null; then
        timeout 900 micromamba create --quiet --yes --prefix "$PWD/$ACTIONLINT" \
            --channel conda-forge actionlint=1.7 shellcheck
    else
        GOBIN=$PWD/$ACTIONLINT/bin CGO_ENABLED=0 timeout 900 \
            go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
    fi || echo "actionlint is not installed, so the test of the workflows will skip" >&2
}

refuse_other_systems
list_system_needs
[ ${#needed[@]} -eq 0 ] || install_system_packages
install_python_packages
[ "$mode" != test ] || has_actionlint || install_actionlint
