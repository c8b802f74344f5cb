#!/usr/bin/env bash
# The library's includes run one way: a part includes only itself and lower layers, and never another part's detail/.
set -euo pipefail
cd include/quickswap

declare -A layer=([base]=0 [core]=1 [ammo]=2 [firing]=3 [view]=4
  [animation]=5 [prediction]=5 [replication]=5 [save]=5 [loadout]=6 [crowd]=7 [format]=7 [toml]=7)
core=(detail bytes config duration events forecast input limits phase presets result setting_keys setting_text slot
  switcher_state switcher_tick tick_clock tick_rate units version weapon_spec weapon_switcher weapon_wheel)

# A module is NAME.hpp and the folder NAME.
part_of() {
  local name=${1%%[/.]*}
  if [[ " ${core[*]} " == *" $name "* ]]; then echo core; else echo "$name"; fi
}

status=0
complain() { echo "include/quickswap/$*" >&2 && status=1; }

while read -r header; do
  from=$(part_of "$header")
  [[ -v layer[$from] ]] || { complain "$header is in no layer: add $from to ${BASH_SOURCE[0]}" && continue; }
  while read -r included; do
    to=$(part_of "$included")
    [[ $to != "$from" ]] || continue
    ((${layer[$to]:-99} < layer[$from])) || complain "$header includes $included, but $to is not below $from"
    [[ /$included != */detail/* ]] || complain "$header includes $included, which is private to $to"
  done < <(sed -nE "s|^ *# *include *[<\"]quickswap/([^>\"]+).*|\1|p; s|^ *# *include *\"([^\"]+).*|$(dirname "$header")/\1|p" \
    "$header" | xargs -r realpath -m --relative-to=.)
done < <(find . -type f -printf '%P\n')
exit $status
