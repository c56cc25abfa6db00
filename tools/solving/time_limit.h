// Time limits in a thread's CPU time, so that a busy machine gives the same results as an idle one.
#pragma once

#include <ctime>
#include <stop_token>
#include <thread>

namespace gridmill {

// Counts the time of the thread that makes it. Any thread may read it.
class CpuStopwatch {
 public:
  CpuStopwatch();
  double seconds() const;

 private:
  clockid_t clock_{};
  timespec start_{};
};

// For work that watches a stop token rather than the clock: requests a stop once the thread that
// makes it has used `seconds`.
class CpuAlarm {
 public:
  explicit CpuAlarm(double seconds);
  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::jthread watcher_;
};

}  // namespace gridmill
