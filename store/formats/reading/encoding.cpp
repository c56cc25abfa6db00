#include "store/formats/reading/encoding.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "store/formats/utf8.h"

namespace gridmill {
namespace {

using std::string_view_literals::operator""sv;

char32_t unit_at(std::string_view bytes, int size, bool big_endian) {
  char32_t unit = 0;
  for (int i = 0; i < size; ++i) {
    unit = unit << 8 | static_cast<std::uint8_t>(bytes[big_endian ? i : size - 1 - i]);
  }
  return unit;
}

// How many units would be ASCII or box drawing, if `head` were UTF-16.
std::size_t count_likely_units(std::string_view head, bool big_endian) {
  std::size_t count = 0;
  for (; head.size() >= 2; head.remove_prefix(2)) {
    const char32_t unit = unit_at(head, 2, big_endian);
    count += (unit >= '\t' && unit <= '~') || (unit >= U'─' && unit <= U'╿');
  }
  return count;
}

}  // namespace

bool looks_binary(std::string_view text) {
  // Escape is left out for the sake of colour codes. Of random bytes, one in ten counts.
  unsigned controls = 0;
  for (std::uint8_t byte : text) {
    controls += (byte < '\t') | ((byte > '\r') & (byte < ' ') & (byte != '\x1b'));
  }
  return controls >= 4 && controls * 32 >= text.size();
}

std::optional<std::string_view> name_foreign_file(std::string_view head) {
  constexpr std::string_view kPacked = "a compressed file; unpack it first";
  constexpr std::string_view kPicture = "a picture, which gridmill cannot read";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kSignatures = {{
      {"\x1f\x8b", kPacked},
      {"\xfd\x37zXZ", kPacked},
      {"\x28\xb5\x2f\xfd", kPacked},
      {"BZh91AY", kPacked},
      {"PK\x03\x04", "a zip archive or a workbook; unpack it, or save the sheet as CSV"},
      {"\xd0\xcf\x11\xe0", "an Office document; save it as CSV or text"},
      {"%PDF-", "a PDF, which gridmill cannot read"},
      {"\x89PNG", kPicture},
      {"\xff\xd8\xff", kPicture},
      {"SQLite format 3", "a database; give a corpus by its name, not through a pipe"},
  }};
  for (const auto& [signature, kind] : kSignatures) {
    if (head.starts_with(signature)) return kind;
  }
  return std::nullopt;
}

Decoder::Decoder(std::string_view head) {
  if (head.starts_with("\xff\xfe\0\0"sv) || head.starts_with("\0\0\xfe\xff"sv)) {
    unit_size_ = 4;
    big_endian_ = head.front() == '\0';
  } else if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) {
    unit_size_ = 2;
    big_endian_ = head.front() == '\xfe';
  } else if (head.find('\0') != std::string_view::npos) {
    big_endian_ = count_likely_units(head, true) > count_likely_units(head, false);
    if (count_likely_units(head, big_endian_) * 4 > head.size()) unit_size_ = 2;
  }
}

std::string_view Decoder::decode(std::string_view bytes) {
  if (unit_size_ == 1) return bytes;
  text_.clear();
  std::string_view rest = unused_.append(bytes);
  for (; std::ssize(rest) >= unit_size_; rest.remove_prefix(unit_size_)) {
    take_unit(unit_at(rest, unit_size_, big_endian_));
  }
  unused_.erase(0, unused_.size() - rest.size());
  return text_;
}

void Decoder::take_unit(char32_t unit) {
  const bool high = unit >= 0xd800 && unit < 0xdc00;
  const bool low = unit >= 0xdc00 && unit < 0xe000;
  const char32_t before = std::exchange(high_surrogate_, high ? unit : 0);
  if (before != 0 && low) {
    return append_character(text_, 0x10000 + ((before - 0xd800) << 10) + (unit - 0xdc00));
  }
  if (before != 0) append_character(text_, kReplacementCharacter);
  if (!high) append_character(text_, low || unit > 0x10ffff ? kReplacementCharacter : unit);
}

}  // namespace gridmill
