#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

# The default image's Python is older than 3.11, so uv fetches another. Add the compilers that your class needs.
apt-get update
apt-get install -y python3-pip build-essential default-jdk-headless
python3 -m pip install uv
python3 -m uv venv --python 3.12 /autograder/venv
python3 -m uv pip install --python /autograder/venv /autograder/source/nqueens_conformance-*.whl
