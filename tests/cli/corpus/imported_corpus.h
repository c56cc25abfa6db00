// A fixture with 200 imported puzzles in c.db, graded with --quick, and the same in p.txt.
#pragma once

#include <string>

#include "tests/support/corpus_shell.h"

namespace gridmill::testing {

class ImportedCorpus : public CorpusShell {
 protected:
  ImportedCorpus() { output_of(sample(1, 200) + " > p.txt && gridmill import c.db p.txt --quick"); }

  // The start of a script. It leaves an import of c.db, with the process id $writer, holding the
  // lock and waiting for puzzles on descriptor 3.
  static std::string with_waiting_writer() {
    return R"(set -m; mkfifo feed
      gridmill import c.db feed --quick 2> writer.log & writer=$!
      exec 3> feed; cat "$DATA/broken/no_solution.txt" >&3
      until grep -q 'line 1' writer.log; do sleep 0.02; done
    )";
  }
};

}  // namespace gridmill::testing
