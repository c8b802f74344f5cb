#!/usr/bin/env bash
# Every public name stands, as code, in docs/api.md. A companion's members may stand on the page that its row links to.
set -euo pipefail

code_words() { grep -ohP '\x60[^\x60]+\x60' "$@" | grep -oE '\w+' | sort -u; }

public_names() {
  ctags --language-force=c++ --kinds-c++=cdefgmpstuv -x --_xformat='%N|%{scope}|%{access}' "$@" | awk -F'|' '
    $3 == "private" { hidden[$2 "::" $1] = 1; next }
    $1 !~ /^(operator|__anon)/ && $2 !~ /detail|__anon/ { scopes[$1 " " $2] = $2 }
    END { for (name in scopes) if (!(scopes[name] in hidden)) print name }' | sort
}

checked=0
missing=0
shopt -s nullglob
for header in include/quickswap/*.hpp; do
  page=$(sed -nE "s/^\| .${header##*/}. \| \[[^]]*\]\(([^)]*)\).*/\1/p" docs/api.md)
  on_index=$(code_words docs/api.md)
  on_either=$(code_words docs/api.md "docs/${page:-api.md}")
  while read -r name scope; do
    checked=$((checked + 1))
    if [[ $scope == quickswap ]]; then words=$on_index where=api.md; else words=$on_either where=${page:-api.md}; fi
    grep -qx "$name" <<<"$words" && continue
    echo "docs/$where lacks $scope::$name" >&2
    missing=1
  done < <(public_names "$header" "${header%.hpp}"/*.hpp)
done
echo "$checked public names"
((checked > 0 && !missing))
