#include "store/formats/reading/line_reader.h"

#include <utility>

#include "store/formats/reading/cells.h"
#include "store/formats/reading/json_line.h"

namespace gridmill {
namespace {

using Title = SequelFilter::Title;

bool is_comment(std::string_view text) {
  if (text.starts_with("//")) return true;
  if (!text.starts_with('#')) return false;
  for (std::string_view error : {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?"}) {
    if (text.starts_with(error)) return false;
  }
  // "#12 ..." numbers a puzzle, and "#,puzzle" heads a column of such numbers.
  const std::size_t end = text.substr(0, 10).find_first_not_of("0123456789", 1);
  if (end == std::string_view::npos) return true;
  return !is_any_of(text[end], end == 1 ? ",;" : " \t,;:)");
}

// What stands before the colon of `"solution": ...`, or else the whole line.
std::string_view label_of(std::string_view text) {
  return text.substr(0, text.find_first_of(":="));
}

// Without a forum's quoting signs and code tags, unless they are all there is.
std::string_view without_markup(std::string_view line) {
  std::string_view rest = line;
  while (trim(rest).starts_with('>')) rest.remove_prefix(rest.find('>') + 1);
  if (trim(rest).empty()) return rest;
  for (std::string_view tag : {"[code]", "[CODE]", "<pre>"}) {
    if (rest.starts_with(tag)) rest.remove_prefix(tag.size());
  }
  for (std::string_view tag : {"[/code]", "[/CODE]", "</pre>"}) {
    if (rest.ends_with(tag)) rest.remove_suffix(tag.size());
  }
  return rest.empty() ? line : rest;
}

}  // namespace

LineReader::LineReader(PuzzleSink& sink)
    : sequels_(sink),
      grids_(sequels_),
      table_(sequels_),
      quoted_(table_,
              [this](std::string_view line, std::int64_t number) { read_joined(line, number); }) {}

bool LineReader::read_bare_puzzle(std::string_view line, std::int64_t number) {
  const std::optional<Grid> puzzle = parse_grid(line);
  if (!puzzle) return false;
  quoted_.release();
  grids_.close();
  sequels_.add(*puzzle, {.line = number, .looks_rounded = looks_rounded(line)});
  return true;
}

void LineReader::read_joined(std::string_view raw_line, std::int64_t number) {
  std::string line = plain_text(raw_line);
  // It spares a table's records the tests for a row of a grid.
  const bool in_one_piece = has_long_run(line);
  if (!in_one_piece) line = with_reals_as_digits(std::move(line));
  const std::string_view text = trim(line);
  if (is_comment(text)) return read_comment(text);
  if (!in_one_piece && read_part_of_grid(without_markup(line), number)) return;
  grids_.close();
  if (is_json_line(text)) return read_json_line(text, number, sequels_);
  if (SequelFilter::title_of(label_of(text)) == Title::kSolution) {
    sequels_.set_title(Title::kSolution);
  }
  if (!table_.read(line, number)) sequels_.set_title(SequelFilter::title_of(text));
}

void LineReader::reject(Fault fault) {
  quoted_.release();
  grids_.close();
  sequels_.set_title(Title::kOther);
  sequels_.add(std::move(fault));
}

void LineReader::finish() {
  quoted_.release();
  grids_.close();
  sequels_.finish();
}

// A comment may stand within a grid, so it ends one only if it is a caption.
void LineReader::read_comment(std::string_view comment) {
  const Title title = SequelFilter::title_of(comment);
  if (title == Title::kOther && grids_.is_within_grid()) {
    return grids_.add_gap(GridStack::kBlankLine);
  }
  grids_.close();
  sequels_.set_title(title);
}

bool LineReader::read_part_of_grid(std::string_view line, std::int64_t number) {
  if (std::optional<GridRow> row = parse_grid_row(line, grids_.expects_row())) {
    if (!row->is_void() && table_.is_row(line)) return false;
    row->line = number;
    grids_.add(std::move(*row));
  } else if (consists_of(line, " \t,;\"")) {
    grids_.add_gap(GridStack::kBlankLine);
  } else if (is_rule(line) || consists_of(line, " |")) {
    grids_.add_gap(GridStack::kRule);
  } else {
    return false;
  }
  return true;
}

}  // namespace gridmill
