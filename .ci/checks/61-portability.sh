#!/usr/bin/env bash
# The pinned hash with both compilers, unoptimised and with -ffast-math.
set -euo pipefail
tests/portability/run --native
