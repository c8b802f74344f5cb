#!/usr/bin/env bash
# The instructions of each case of the benchmark stay within their limits.
set -euo pipefail
tests/bench/run --instructions
