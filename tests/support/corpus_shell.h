// A shell fixture for the commands that keep a corpus, which is c.db unless another is named.
#pragma once

#include <string>

#include "tests/support/shell.h"

namespace gridmill::testing {

class CorpusShell : public ShellTest {
 protected:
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
};

}  // namespace gridmill::testing
