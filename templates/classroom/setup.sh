#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail

apt-get update
apt-get install -y python3-venv libseccomp2

# The image's own python3 is too old, and must stay as it is.
python3 -m venv /opt/uv
/opt/uv/bin/pip install uv
export UV_PYTHON_INSTALL_DIR=/opt/python UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
/opt/uv/bin/uv venv --python 3.12 /opt/harness
/opt/uv/bin/uv pip install --python /opt/harness --torch-backend cpu \
    -r /autograder/source/requirements.txt

# Draw the cases now, and not for each submission.
bash /autograder/source/run_autograder --prepare
