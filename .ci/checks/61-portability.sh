#!/usr/bin/env bash
# The pinned hash with both compilers, unoptimised and with -ffast-math.
set -euo pipefail
tests/proof/portability/run --native
