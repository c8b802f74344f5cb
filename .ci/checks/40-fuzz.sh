#!/usr/bin/env bash
# A short run of each fuzzer, from a fixed seed.
set -euo pipefail
tests/proof/fuzz/run
