#!/usr/bin/env bash
# Each public header, at any depth, compiles alone with g++, and all of them together with clang++. Warnings are errors.
set -euo pipefail
includes=$(find include -name '*.hpp' -not -path '*/detail/*' -printf '#include <%P>\n' | sort)
check='-std=c++17 @.cmake/warnings.txt -Werror -Iinclude -fsyntax-only -xc++ -'
xargs -d '\n' -P "${jobs:-2}" -I LINE sh -c "echo 'LINE' | g++ $check" <<<"$includes"
sh -c "clang++-19 $check" <<<"$includes"
