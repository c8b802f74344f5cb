#!/usr/bin/env bash
# The same tests with clang++, warnings as errors, AddressSanitizer and UBSan.
set -euo pipefail
CXX=clang++-19 QUICKSWAP_BUILD_DIR=build/ci-clang QUICKSWAP_CMAKE_ARGS="-DQUICKSWAP_STRICT=ON -DQUICKSWAP_SANITIZE=ON" \
  tests/run
