// Keeps a second writer out of a corpus. SQLite's own locks last only one transaction.
#pragma once

#include <filesystem>

namespace gridmill {

// The kernel holds the lock on the file itself: it covers every path to the file, works over NFS,
// and ends with the process however that ends.
class WriterLock {
 public:
  // Creates an empty file if there is none. Throws IoError if the lock is taken.
  explicit WriterLock(const std::filesystem::path& path);
  WriterLock(const WriterLock&) = delete;
  ~WriterLock();

  // Not to be called during a transaction: closing a file drops the locks that SQLite has on it.
  static bool is_held(const std::filesystem::path& path);

 private:
  int descriptor_;
};

}  // namespace gridmill
