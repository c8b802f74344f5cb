#!/usr/bin/env bash
# Each public header compiles alone, with both compilers and warnings as errors.
set -euo pipefail
for header in include/quickswap/*.hpp; do
  for compiler in g++ clang++-19; do
    echo "#include <${header#include/}>" | "$compiler" -std=c++17 @.cmake/warnings.txt -Werror -Iinclude -fsyntax-only -xc++ -
  done
done
