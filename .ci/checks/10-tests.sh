#!/usr/bin/env bash
# The README's test command, with g++ and warnings as errors.
set -euo pipefail
CXX=g++ QUICKSWAP_BUILD_DIR=build/ci-gcc QUICKSWAP_CMAKE_ARGS=-DQUICKSWAP_STRICT=ON tests/run
