#!/usr/bin/env bash
# The pinned hashes and the allocation count with both compilers, unoptimised and with -ffast-math.
set -euo pipefail
tests/proof/portability/run --native
