#include "tools/solving/time_limit.h"

#include <pthread.h>

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace gridmill {

CpuStopwatch::CpuStopwatch() {
  pthread_getcpuclockid(pthread_self(), &clock_);
  clock_gettime(clock_, &start_);
}

double CpuStopwatch::seconds() const {
  timespec now{};
  clock_gettime(clock_, &now);
  return static_cast<double>(now.tv_sec - start_.tv_sec) + 1e-9 * (now.tv_nsec - start_.tv_nsec);
}

CpuAlarm::CpuAlarm(double seconds)
    : watcher_([this, seconds, stopwatch = CpuStopwatch()](const std::stop_token& cancel) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleep;
        // CPU time never runs faster than the clock on the wall, so this never oversleeps.
        for (double left = seconds; left > 0; left = seconds - stopwatch.seconds()) {
          const auto cancelled = [&] { return cancel.stop_requested(); };
          if (sleep.wait_for(lock, cancel, std::chrono::duration<double>(left), cancelled)) return;
        }
        source_.request_stop();
      }) {}

}  // namespace gridmill
