// A fixture with 200 imported puzzles in c.db, graded with --quick, and the same in p.txt.
#pragma once

#include <string>
#include <vector>

#include "tests/support/shell.h"

namespace gridmill::testing {

class ImportedCorpus : public ShellTest {
 protected:
  ImportedCorpus() { output_of(sample(1, 200) + " > p.txt && gridmill import c.db p.txt --quick"); }

  // A command that prints those sample puzzles, counted from 1.
  static std::string sample(int first, int last) {
    return "sed -n " + std::to_string(first + 1) + "," + std::to_string(last + 1) +
           "p \"$DATA/rated_random.tsv\" | cut -f1";
  }

  std::string sql(const std::string& statements, const std::string& file = "c.db") const {
    write("script.sql", statements);
    return output_of("sqlite3 -bail " + file + " < script.sql");
  }

  int count(const std::string& file_and_options) const {
    return std::stoi(output_of("gridmill query --count-only " + file_and_options));
  }

  // Runs a script that must end with that code, and say that on standard error.
  Outcome expect_exit(const std::string& script, int exit_code, const std::string& message) const {
    Outcome outcome = run(script);
    EXPECT_EQ(outcome.exit_code, exit_code) << script << '\n' << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr(message)) << script;
    return outcome;
  }

  // The start of a script. It leaves an import of c.db, with the process id $writer, holding the
  // lock and waiting for puzzles on descriptor 3.
  static std::string with_waiting_writer() {
    return R"(set -m; mkfifo feed
      gridmill import c.db feed --quick 2> writer.log & writer=$!
      exec 3> feed; echo 123 >&3
      until grep -q 'line 1' writer.log; do sleep 0.02; done
    )";
  }
};

}  // namespace gridmill::testing
