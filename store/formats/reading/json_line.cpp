#include "store/formats/reading/json_line.h"

#include <nlohmann/json.hpp>

#include "store/formats/reading/limits.h"
#include "store/formats/reading/record.h"
#include "store/formats/reading/text.h"

namespace gridmill {
namespace {

using Document = nlohmann::ordered_json;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// An array of cells or of rows reads as cells in groups.
std::string text_of(const Document& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_null() ? "" : replaced(value.dump(), "null", "0");
}

}  // namespace

bool is_json_line(std::string_view line) {
  return line.starts_with('{') && trim(line.substr(1)).starts_with('"');
}

void read_json_line(std::string_view line, std::int64_t number, PuzzleSink& sink) {
  bool too_deep = false;
  const auto watch_depth = [&](int depth, Document::parse_event_t /*event*/, Document& /*value*/) {
    too_deep |= depth > kDeepestNesting;
    return true;
  };
  // The comma and the bracket are those of an array with an object on each line. NaN is Python's.
  const std::string text = replaced(std::string(trim(line, " ,]")), ": NaN", ": null");
  const Document object = Document::parse(text, watch_depth, false);
  if (too_deep) return sink.add({number, "JSON that is nested too deeply"});
  if (!object.is_object()) return sink.add({number, "not valid JSON"});

  std::vector<std::string_view> names;
  std::vector<std::string> texts;
  for (auto member = object.begin(); member != object.end(); ++member) {
    names.emplace_back(member.key());
    texts.push_back(text_of(member.value()));
  }
  const std::vector<std::string_view> fields(texts.begin(), texts.end());
  const Headings headings(names);
  const FieldRecord record(fields, headings, number, sink);
  if (record.read(headings.puzzle)) return;
  if (headings.puzzle) return record.reject(*headings.puzzle);
  sink.add({number, "no puzzle in this JSON object"});
}

}  // namespace gridmill
