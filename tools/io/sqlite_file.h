// Tells a database from other files by its content.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace gridmill {

// False for all but regular files, because looking into a pipe would use up its bytes.
inline bool is_sqlite_file(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  std::string start(16, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), 16);
  return start == std::string_view("SQLite format 3\0", 16);
}

}  // namespace gridmill
