#!/usr/bin/env bash
# One mutation test for each module that has some. Running them all is too slow for CI.
set -euo pipefail
tests/proof/mutants/run --sample
