#!/bin/sh
# For root: installs the project where an ordinary user can read it, and runs pytest as that user.
# Usage, from the project's root: as-user.sh UV PYTEST_ARGUMENT...
# USER_PYTHON names another interpreter, and PACKAGE a wheel or git URL to install.
set -eu
uv=$1
shift
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
trap 'exit 130' INT TERM
"$uv" venv --quiet --python "${USER_PYTHON:-/usr/bin/python3}" "$home/venv"
"$uv" pip install --quiet --python "$home/venv/bin/python" --link-mode copy --compile-bytecode \
    --constraint constraints.txt "${PACKAGE:-.}" pytest pytest-xdist
cp -r tests pyproject.toml "$home"
chown -R 65534:65534 "$home"
cd "$home"
HOME=$home XDG_CACHE_HOME=$home/.cache ERODEBENCH_CACHE= PATH=/usr/local/bin:/usr/bin:/bin \
    setpriv --reuid 65534 --regid 65534 --clear-groups venv/bin/pytest "$@"
