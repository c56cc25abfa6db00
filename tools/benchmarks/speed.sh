#!/usr/bin/env bash
# Every speed target. Whole commands are timed, start-up and output included. Each round runs qqwing
# and all the work once, so that a slow spell of the machine hits both; the best round counts.
# shellcheck source=tools/benchmarks/timing.sh
source "$(dirname "${BASH_SOURCE[0]}")/timing.sh"

rounds=3
declare -A best count_of target_of
names=()

# measure NAME PUZZLES COMMAND...
measure() {
  local name=$1 time
  count_of[$name]=$2
  rm -f corpus.db
  time=$(seconds "${@:3}")
  best[$name]=$(calculate "($time < ${best[$name]-$time} ? $time : ${best[$name]-$time})")
}

# on_one_core NAME TARGET_IN_Q PUZZLES GRIDMILL_ARGUMENTS...
on_one_core() {
  [[ -v target_of[$1] ]] || names+=("$1")
  target_of[$1]=$2
  measure "$1" "$3" gridmill "${@:4}" --threads 1 --quiet
}

making() { on_one_core "$@" --count "$3" --seed 1; }
rate() { calculate "${count_of[$1]} / ${best[$1]}"; }
verdict() { calculate "($1 >= $2 ? \"met\" : \"MISSED\")"; }

gridmill generate --count 1M --seed 2 --quiet >large.txt
head -n 200000 large.txt >medium.txt
head -n 30000 large.txt >small.txt

for ((round = 1; round <= rounds; ++round)); do
  echo "round $round of $rounds" >&2
  measure qqwing 1000 qqwing --generate 1000 --one-line
  making 'generate, fully dug' 340 400000 generate
  measure generate-on-two 400000 gridmill generate --count 400000 --seed 1 --threads 2 --quiet
  measure portable 400000 \
    gridmill generate --count 400000 --seed 1 --threads 1 --backend portable --quiet
  making 'generate, 30 givens' 1000 600000 generate --givens 30
  making 'generate, 20 givens' 1/3 600 generate --givens 20
  making 'generate, 19 givens' 1/9 300 generate --givens 19
  making 'generate, 18 givens' 1/45 80 generate --givens 18
  making 'generate, 17 givens' 1/400 20 generate --givens 17
  on_one_core 'solve, uniqueness proved' 2500 1000000 solve large.txt
  on_one_core canon 600 200000 canon medium.txt
  on_one_core grade 38 30000 grade small.txt --format csv
  on_one_core 'grade --quick' 200 200000 grade medium.txt --format csv --quick
  making 'build --quick, fully dug' 100 150000 build corpus.db --quick
  making 'build, fully dug' 32 100000 build corpus.db
  measure build-on-two 100000 gridmill build corpus.db --count 100000 --seed 1 --threads 2 --quiet
  measure book 1000 gridmill build corpus.db --tier easy,medium,hard,expert,extreme \
    --symmetry rotate180 --count 200 --seed 1 --threads 1 --quiet
  measure rating 20 gridmill build corpus.db --rating 9.0-12 --count 20 --seed 1 --threads 2 --quiet
  measure swordfish 100 \
    gridmill build corpus.db --requires swordfish --count 100 --seed 1 --threads 2 --quiet
done

q=$(rate qqwing)
echo "Q = $(figure "$q") a second"
echo
row 'Work, on one core' 'Per second' 'In Q' 'Target in Q' ''
echo '|---|--:|--:|--:|---|'
for name in "${names[@]}"; do
  in_q=$(calculate "$(rate "$name") / $q")
  shown=$(figure "$in_q")
  if [[ ${target_of[$name]} == 1/* ]]; then shown=1/$(figure "$(calculate "1 / $in_q")"); fi
  row "$name" "$(figure "$(rate "$name")")" "$shown" "${target_of[$name]}" \
    "$(verdict "$in_q" "${target_of[$name]}")"
done

# ratio TITLE NAME NAME TARGET
ratio() {
  local value
  value=$(calculate "$(rate "$2") / $(rate "$3")")
  row "$1" "$(figure "$value")" "$4 or more" "$(verdict "$value" "$4")"
}

# duration TITLE NAME MOST_SECONDS
duration() {
  row "$1" "$(figure "${best[$2]}") s" "$(figure "$3") s or less" "$(verdict "$3" "${best[$2]}")"
}

echo
row Work Measured Target ''
echo '|---|--:|--:|---|'
ratio 'generate, two threads against one' generate-on-two 'generate, fully dug' 1.8
ratio 'build, two threads against one' build-on-two 'build, fully dug' 1.85
ratio 'generate, portable against the best backend' portable 'generate, fully dug' 0.6
duration '200 symmetric puzzles per tier on one core, against 500 by qqwing' book \
  "$(calculate "500 / $q")"
duration '20 puzzles rated 9.0 or more, on two cores' rating 60
duration '100 puzzles with a swordfish, on two cores' swordfish 60
