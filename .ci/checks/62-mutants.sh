#!/usr/bin/env bash
# A few mutation tests for each module. Running them all is too slow for CI.
set -euo pipefail
tests/proof/mutants/run --sample
