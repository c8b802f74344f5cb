#!/usr/bin/env bash
# compile.sh [FLAG...] SOURCE -o PROGRAM: builds a Windows program with clang-cl, for MSVC's ABI and its layout of structs.
# Microsoft's own libraries are not free to fetch, so it uses libc++'s headers and Wine's C runtime.
# The compiler, the linker and libc++ come from conda-forge, once, into QUICKSWAP_TOOLCHAINS.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=examples/support/setup.sh
source "$here/../../../../examples/support/setup.sh"

install_toolchain clang bin/clang-cl clangxx
install_toolchain msvc-abi bin/lld-link lld libcxx-devel
wine=/usr/include/wine/wine
wine_libraries=/usr/lib/x86_64-linux-gnu/wine/x86_64-windows

flags=(--target=x86_64-pc-windows-msvc /std:c++17 /W4 /WX /permissive- /Zc:threadSafeInit- /GS- /GR- /Zl /X -nobuiltininc -D_UCRT)
for folder in "$here" "$toolchains/msvc-abi/include/c++/v1" "$("$toolchains/clang/bin/clang" -print-resource-dir)/include" \
  "$wine/msvcrt" "$wine/windows"; do
  flags+=(-imsvc "$folder")
done

# /W4 and /WX stand for the warnings that the other compilers are given.
for argument in "${@:1:$#-3}"; do
  [[ $argument == -std=* || $argument == @* || $argument == -Werror ]] || flags+=("$argument")
done
source=${*: -3:1}
program=${*: -1}

"$toolchains/clang/bin/clang-cl" "${flags[@]}" /FI"$here/prelude.inc" /c /Fo"$program.obj" -- "$source"
"$toolchains/clang/bin/clang-cl" "${flags[@]}" /FI"$here/prelude.inc" /c /Fo"$program.runtime.obj" /w /TP -- "$here/runtime.inc"
"$toolchains/msvc-abi/bin/lld-link" -nodefaultlib -entry:start -subsystem:console -stack:8388608 -out:"$program" \
  "$program"{,.runtime}.obj "$wine_libraries"/lib{ucrtbase,ntdll,kernel32}.a
