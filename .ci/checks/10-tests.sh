#!/usr/bin/env bash
# The README's test command, with g++ and warnings as errors.
set -euo pipefail
export QUICKSWAP_CMAKE_ARGS="-DQUICKSWAP_STRICT=ON -DCMAKE_REQUIRE_FIND_PACKAGE_EnTT=ON"
CXX=g++ QUICKSWAP_BUILD_DIR=build/ci-gcc tests/run
