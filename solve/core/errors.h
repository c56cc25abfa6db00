// The failures that end a command. Faulty puzzles are not among them: those are returned values,
// so that the rest of the input can go on.
#pragma once

#include <stdexcept>

namespace gridmill {

// Wrong usage, or a request that cannot be met.
class UsageError : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A file or database could not be read or written.
class IoError : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Whoever read the output has gone, as `head` does. The command ends quietly.
class ClosedPipe : public IoError {
 public:
  ClosedPipe() : IoError("the output was closed") {}
};

}  // namespace gridmill
