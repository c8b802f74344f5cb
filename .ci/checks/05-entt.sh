#!/usr/bin/env bash
# Installs EnTT, which Debian lacks, where the recipes look for it. The test runs that follow require it.
set -euo pipefail
if [[ -f build/entt/lib/EnTT/cmake/EnTTConfig.cmake ]]; then exit 0; fi
if ! command -v micromamba >/dev/null; then
  echo "EnTT is missing: put micromamba on the path, or install EnTT 3 with the prefix build/entt" >&2
  exit 1
fi
micromamba create -y -q -p "$PWD/build/entt" -c conda-forge 'entt<4'
