// A corpus's statistics as one HTML page, with no scripts and no outside resources.
#pragma once

#include <string>
#include <string_view>

#include "store/statistics.h"

namespace gridmill {

// `corpus_name` and `filter` (the options that chose the puzzles, if any) may hold any bytes.
std::string html_report(const Statistics& statistics, std::string_view corpus_name,
                        std::string_view filter = {});

}  // namespace gridmill
