#!/usr/bin/env bash
# Gradescope runs this once, as root, while it builds the image.
set -euo pipefail

source=$(cd "$(dirname "$0")" && pwd)
if [ ! -f "$source/requirements.txt" ]; then # it is a copy, in /autograder
  source=$source/source
fi

install() {
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y "$@"
}

python=python3
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
  python=python3.11 # Ubuntu 22.04 starts with 3.10
  install python3.11-venv
elif ! python3 -c 'import ensurepip'; then
  install python3-venv
fi

"$python" -m venv "$source/venv"
"$source/venv/bin/python" -m pip install --quiet -r "$source/requirements.txt"
"$source/venv/bin/python" -m compileall -q "$source/mazemouse"

# Fetch Pyodide now, so that no submission waits for it or goes without.
PYTHONPATH=$source XDG_CACHE_HOME=$source/cache "$source/venv/bin/python" -P -c \
  'from mazemouse.runners.deno import deno_runner; deno_runner()'
