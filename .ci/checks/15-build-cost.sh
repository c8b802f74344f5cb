#!/usr/bin/env bash
# The cost of tests/run follows two counts that no busy machine can change: how many files the compiler is started on,
# and how much code it emits. Each has a budget. Before raising one, put new tests into a program that is there.
set -euo pipefail
folder=${QUICKSWAP_BUILD_DIR:-build/ci-gcc}
most_units=65
most_megabytes=19

# From the build's own list, since the folder may hold objects that are no longer made.
jq -r '.[] | .directory + "/" + (.command | capture(" -o (?<object>\\S+)").object)' "$folder/compile_commands.json" |
  while read -r object; do if [[ -f $object ]]; then size "$object" | sed 1d; fi; done | sort -rn |
  awk -v most_units=$most_units -v most_megabytes=$most_megabytes '
    { megabytes += $1 / 1e6 }
    NR <= 5 { sub(/.*CMakeFiles\//, ""); sub(/\.dir\/.*/, ""); largest = largest " " $0 }
    END {
      printf "%d of %d units, and %.1f of %d MB of code. The largest:%s\n", NR, most_units, megabytes, most_megabytes, largest
      exit !(0 < NR && NR <= most_units && megabytes <= most_megabytes)
    }'
