#!/usr/bin/env bash
# clang-format, clang-tidy and shellcheck on all the code.
set -euo pipefail
.ci/lint
