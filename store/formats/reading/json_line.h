// One object of a JSON Lines file.
#pragma once

#include <cstdint>
#include <string_view>

#include "store/formats/puzzle_sink.h"

namespace gridmill {

bool is_json_line(std::string_view line);
void read_json_line(std::string_view line, std::int64_t number, PuzzleSink& sink);

}  // namespace gridmill
