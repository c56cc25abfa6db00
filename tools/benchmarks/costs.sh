#!/usr/bin/env bash
# The milliseconds of one core that a fully graded puzzle costs, by given-count and tier.
# shellcheck source=tools/benchmarks/timing.sh
source "$(dirname "${BASH_SOURCE[0]}")/timing.sh"

tiers=(easy medium hard expert extreme)

# Makes as many as fit into the time. Running out of it is exit code 3.
make_for() {
  gridmill generate --count 40000 --seed 1 --threads 1 --format csv --time-limit "$@" \
    >made.csv 2>/dev/null || (($? == 3))
}

# cost SECONDS RECIPE...
cost() {
  local time made
  time=$(seconds make_for "$@")
  made=$(tail -n +2 made.csv | wc -l)
  if ((made == 0)); then
    echo "over $(figure "$(calculate "1000 * $time")")"
  else
    figure "$(printf %.2g "$(calculate "1000 * $time / $made")")"
  fi
}

row Givens 'Any tier' "${tiers[@]}"
echo '|---|--:|--:|--:|--:|--:|--:|'
for givens in 17 18 19 20 21 22 23 24 26 28 30 35 40 50 60 'fully dug'; do
  recipe=(--givens "$givens")
  case $givens in
    17) limit=15 ;;
    18 | 19 | 60) limit=6 ;;
    20 | 21) limit=3 ;;
    'fully dug') limit=1 recipe=() ;;
    *) limit=1 ;;
  esac
  cells=("$(cost "$limit" "${recipe[@]}")")
  for tier in "${tiers[@]}"; do cells+=("$(cost "$limit" "${recipe[@]}" --tier "$tier")"); done
  row "$givens" "${cells[@]}"
done
