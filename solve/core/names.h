// Names of enum values, as users type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridmill {

// Ignores letter case, hyphens, underscores and spaces.
bool same_name(std::string_view left, std::string_view right);

// The member of a BitSet that goes by `name`.
template <typename Set>
auto find_by_name(Set values, std::string_view name) -> std::optional<decltype(values.first())> {
  for (auto value : values) {
    if (same_name(name_of(value), name)) return value;
  }
  return std::nullopt;
}

template <typename Set>
std::string join_names(Set values, std::string_view separator) {
  std::string text;
  for (auto value : values) {
    if (!text.empty()) text += separator;
    text += name_of(value);
  }
  return text;
}

}  // namespace gridmill
