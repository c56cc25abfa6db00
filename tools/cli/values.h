// Reads the values of options. Each function gives nothing if the option is absent, and throws a
// UsageError that names the option and the valid values if it is wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solve/core/filter.h"
#include "solve/core/names.h"
#include "tools/cli/command.h"

namespace gridmill {

// "--count -1: `problem`"
[[noreturn]] void refuse(const Arguments& arguments, std::string_view option,
                         std::string_view problem);

// The parts between separators, trimmed of spaces.
std::vector<std::string> split(std::string_view text, char separator);

// Decimal digits and nothing else.
std::optional<std::uint64_t> parse_whole_number(std::string_view text);

// "1000", "10k", "1M", "1e6". Zero is a count.
std::optional<std::uint64_t> read_count(const Arguments& arguments, std::string_view option);
std::optional<std::uint64_t> read_seed(const Arguments& arguments, std::string_view option);
// More than zero.
std::optional<double> read_seconds(const Arguments& arguments, std::string_view option);
// "24", "22-30", "22,26,30-32"
GivenCounts read_given_counts(const Arguments& arguments, std::string_view option);
// "4.2", "3.0-4.5", "9-", "-2.3"
std::optional<RatingRange> read_ratings(const Arguments& arguments, std::string_view option);
TechniqueSet read_techniques(const Arguments& arguments, std::string_view option);

template <typename Set>
std::vector<std::string> names_in(Set values) {
  return split(join_names(values, ","), ',');
}

// A list of names from `valid`, with commas between them.
template <typename Set>
Set read_names(const Arguments& arguments, std::string_view option, Set valid = Set::all()) {
  Set chosen;
  if (!arguments.has(option)) return chosen;
  for (const std::string& name : split(*arguments.text(option), ',')) {
    const auto value = find_by_name(valid, name);
    if (!value) refuse(arguments, option, "'" + name + "' is none of " + join_names(valid, ", "));
    chosen.insert(*value);
  }
  return chosen;
}

// One name from `valid`.
template <typename Set>
auto read_name(const Arguments& arguments, std::string_view option, Set valid = Set::all()) {
  const Set chosen = read_names(arguments, option, valid);
  if (chosen.several()) refuse(arguments, option, "choose only one");
  return chosen.any() ? std::optional(chosen.first()) : std::nullopt;
}

}  // namespace gridmill
