// Where a command's bytes go: standard output, or a file that appears whole or not at all.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "tools/io/descriptor.h"

namespace gridmill {

// Every member throws IoError if it fails, and ClosedPipe if the reader has gone.
class OutputFile {
 public:
  // No path, or "-", is standard output. Devices and pipes are written in place, and symbolic links
  // are followed. Open it before the work starts, so that a wrong path is reported at once. A path
  // that holds a corpus is refused with a UsageError.
  explicit OutputFile(const std::optional<std::string>& path = std::nullopt);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  // Unbuffered.
  void write(std::string_view bytes);
  // Puts the file in place. Without this call, whatever was at the path stays as it was.
  void commit();

 private:
  void open_draft();
  void check(bool succeeded) const;

  std::string name_ = "standard output";
  Descriptor descriptor_;
  // What `commit` replaces; empty when writing in place.
  std::filesystem::path target_;
  // Empty while the draft has no name, and so vanishes however the process ends.
  std::filesystem::path draft_;
};

}  // namespace gridmill
