#include "solve/core/rating.h"

namespace gridmill {

std::string to_string(Rating rating) {
  return std::to_string(rating.tenths / 10) + '.' + static_cast<char>('0' + rating.tenths % 10);
}

std::string to_string(RatingRange range) {
  if (range.lowest == range.highest) return to_string(range.lowest);
  return to_string(range.lowest) + '-' + to_string(range.highest);
}

std::string_view name_of(Tier tier) {
  constexpr std::array<std::string_view, 5> kNames = {"easy", "medium", "hard", "expert",
                                                      "extreme"};
  return kNames[static_cast<int>(tier)];
}

}  // namespace gridmill
