// What the readers of plain text and of XML have in common.
#pragma once

#include <memory>
#include <string_view>

#include "store/formats/puzzle_sink.h"

namespace gridmill {

// The members mean what PuzzleReader's do, but the text is already decoded.
class TextParser {
 public:
  virtual ~TextParser() = default;
  virtual bool feed(std::string_view text) = 0;
  virtual void pause() {}
  virtual void finish() = 0;
};

// For every kind of file that is read line by line.
std::unique_ptr<TextParser> make_line_parser(PuzzleSink& sink);

bool is_opensudoku(std::string_view head);
std::unique_ptr<TextParser> make_opensudoku_parser(PuzzleSink& sink);

}  // namespace gridmill
