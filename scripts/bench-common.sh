# shellcheck shell=bash
# What the benchmarks share. It moves the script into a temporary folder.
export LC_ALL=C

die() {
    echo "error: $1" >&2
    exit 2
}
[ $# -eq 0 ] || die "scripts/${0##*/} takes no arguments"
[[ $(hyperfine --help 2>&1) == *--input* ]] || die "this needs hyperfine 1.16 or later"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

# Sets `times` to the median of each command, in milliseconds. The arguments are hyperfine's.
# The commands take turns for some rounds, so that a slow spell of the machine hits them all.
rounds=5 runs=(--min-runs 1 --max-runs 10) times=()
measure() {
    for _ in $(seq $rounds); do
        hyperfine --shell none --style none "${runs[@]}" --export-csv round.csv \
            "$@" 2>hyperfine.log || die "$(cat hyperfine.log)"
        awk -F, 'NR > 1 { print NR, $(NF - 4) * 1000 }' round.csv
    done >medians
    read -ra times <<<"$(sort -k1,1n -k2,2g medians |
        awk -v n=$rounds '(NR - 1) % n == (n - 1) / 2 { printf "%s ", $2 }')"
}

ms() { awk "BEGIN { printf ($1 < 10 ? \"%.1f ms\" : \"%.0f ms\"), $1 }"; }
# The time of command number $1 over that of number $2, or a dash if there was no such command.
ratio() {
    [ -n "${times[$1]-}" ] || { printf –; return; }
    awk "BEGIN { r = ${times[$1]} / ${times[$2]}; printf (r < 2 ? \"%.2f×\" : r < 10 ? \"%.1f×\" : \"%.0f×\"), r }"
}
