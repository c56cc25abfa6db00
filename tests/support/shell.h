// Runs the program as a user does: from a shell, in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/support/samples.h"

namespace gridmill::testing {

using ::testing::HasSubstr;

struct Outcome {
  int exit_code;
  std::string out;
  std::string err;
};

std::filesystem::path binary_path(const std::string& relative);

// A fixture with an empty folder, removed afterwards.
class ShellTest : public ::testing::Test {
 protected:
  ShellTest();
  ~ShellTest() override;

  // Runs `script` in bash with pipefail. `gridmill` is on the PATH, and $DATA is tests/data.
  Outcome run(const std::string& script) const;
  // The standard output of a script that must succeed.
  std::string output_of(const std::string& script) const;
  bool lacks(const std::string& program) const;

  std::filesystem::path path(const std::string& name) const { return folder_ / "work" / name; }
  void write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const { return read_file(path(name)); }

 private:
  std::filesystem::path folder_;
};

}  // namespace gridmill::testing
