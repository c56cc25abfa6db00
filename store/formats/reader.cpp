#include "store/formats/reader.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

namespace gridmill {
namespace {

struct Collector : PuzzleSink {
  void add(const Grid& puzzle, const Origin& /*origin*/) override { puzzles.push_back(puzzle); }
  void add(Fault fault) override { faults.push_back(std::move(fault)); }

  std::vector<Grid> puzzles;
  std::vector<Fault> faults;
};

}  // namespace

struct PuzzleReader::Stages {
  void take(std::string_view line) {
    ++number;
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty() || line.starts_with('#')) return;
    found = true;
    if (const auto puzzle = parse_grid(line)) return sink.add(*puzzle, {number});
    sink.add({number, fmt::format("{} cells found, 81 expected", line.size())});
  }

  PuzzleSink& sink;
  std::string rest;
  std::int64_t number = 0;
  bool found = false;
};

PuzzleReader::PuzzleReader(PuzzleSink& sink) : stages_(new Stages{sink}) {}
PuzzleReader::~PuzzleReader() = default;

bool PuzzleReader::feed(std::string_view bytes) {
  std::string_view text = stages_->rest.append(bytes);
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    stages_->take(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  stages_->rest = std::string(text);
  return true;
}

void PuzzleReader::finish() {
  stages_->take(stages_->rest);
  if (!stages_->found) stages_->sink.add({0, "no puzzles found in the file"});
}

std::variant<Grid, std::string> parse_board(std::string_view text) {
  Collector found;
  PuzzleReader reader(found);
  if (reader.feed(text)) reader.finish();
  if (!found.faults.empty()) return found.faults.front().cause;
  if (found.puzzles.size() > 1)
    return fmt::format("{} grids found, 1 expected", found.puzzles.size());
  return found.puzzles.front();
}

}  // namespace gridmill
