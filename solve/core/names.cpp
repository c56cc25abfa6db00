#include "solve/core/names.h"

namespace gridmill {
namespace {

std::string folded(std::string_view name) {
  std::string result;
  for (char letter : name) {
    if (letter == '-' || letter == '_' || letter == ' ') continue;
    result += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return result;
}

}  // namespace

bool same_name(std::string_view left, std::string_view right) {
  return folded(left) == folded(right);
}

}  // namespace gridmill
