#!/usr/bin/env bash
# The instructions of an idle and of a combat tick stay within their limits.
set -euo pipefail
tests/bench/run --instructions
