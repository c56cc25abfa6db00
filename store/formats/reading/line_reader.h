// Decides what each line is, and hands it to the part that reads its kind. There is no mode for
// the file as a whole, so files of different kinds can be joined with `cat`.
#pragma once

#include <cstdint>
#include <string_view>

#include "store/formats/reading/grid_stack.h"
#include "store/formats/reading/quoted_lines.h"
#include "store/formats/reading/sequels.h"
#include "store/formats/reading/table_reader.h"

namespace gridmill {

class LineReader {
 public:
  explicit LineReader(PuzzleSink& sink);

  // The fast path. False unless the line is 81 cells and nothing else.
  bool read_bare_puzzle(std::string_view line, std::int64_t number);
  void read(std::string_view raw_line, std::int64_t number) { quoted_.add(raw_line, number); }
  // Stands for a line that could not be read at all.
  void reject(Fault fault);

  void pause() { grids_.pause(); }
  void finish();

 private:
  void read_joined(std::string_view raw_line, std::int64_t number);
  void read_comment(std::string_view comment);
  bool read_part_of_grid(std::string_view line, std::int64_t number);

  SequelFilter sequels_;
  GridStack grids_;
  TableReader table_;
  QuotedLines quoted_;
};

}  // namespace gridmill
