#!/usr/bin/env bash
# Khronos's glTF validator, on every model of the weapon kit at every level of ornament.
set -euo pipefail
# shellcheck source=examples/support/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../examples/support/setup.sh"
cd "$root"

folder=${QUICKSWAP_BUILD_DIR:-build/ci-gcc}
work=build/gltf

{
  command -v node >/dev/null || echo nodejs
  command -v npm >/dev/null || echo npm
} | install_packages
mkdir -p "$work"
quietly npm install --prefix "$work" --no-save --no-package-lock --no-audit --no-fund --ignore-scripts \
  gltf-validator@2.0.0-dev.3.10

CXX=g++ quietly configure "$folder"
quietly cmake --build "$folder" --target weapon_kit --parallel "$jobs"
rm -rf "$work/models"
for level in 0 1 2; do
  quietly "$folder/bin/weapon_kit" --out "$work/models/$level" --ornament $level --detail $level --wear $level
done
NODE_PATH=$work/node_modules node tests/programs/weapon_kit/validate.js "$work"/models/*/*.glb
