// Fills in the ratings that quick grading left empty.
#pragma once

#include <cstdint>
#include <stop_token>

#include "store/corpus_writer.h"
#include "tools/cli/options.h"

namespace gridmill {

// Commits as it goes, and returns how many puzzles it rated.
std::uint64_t rate_unrated(CorpusWriter& corpus, const Machine& machine,
                           const std::stop_token& stop);

}  // namespace gridmill
