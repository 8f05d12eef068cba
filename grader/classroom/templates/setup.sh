#!/usr/bin/env bash
# Runs when Gradescope builds the image. The system's python3 is left as it is.
set -euo pipefail
cd "$(dirname "$0")"
[ -d source/engine ] && cd source

if ! PATH="$PATH:/sbin" ldconfig -p | grep libseccomp.so.2 >/dev/null; then
    apt-get update && apt-get install -y libseccomp2
fi
python3 -m pip --version >/dev/null 2>&1 || { apt-get update && apt-get install -y python3-pip; }
python3 -m pip install --quiet --target tools 'pip>=23' uv
# uv takes a Python that is new enough if the image has one, and otherwise fetches one.
UV_PYTHON_INSTALL_DIR="$PWD/python" tools/bin/uv venv --quiet --python '>=3.11' venv
PYTHONPATH=tools venv/bin/python -m pip install --quiet --requirement requirements.txt
venv/bin/python -m compileall -q engine
