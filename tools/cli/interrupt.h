// Ctrl-C and other signals.
#pragma once

#include <stop_token>

namespace gridmill {

// Call once, before any other thread starts. With `graceful`, SIGINT and SIGTERM request a stop
// through the token, and one that is repeated a second later ends the process. Without it they end
// the process at once. A closed pipe and a file size limit become errors of the write that met
// them.
std::stop_token watch_for_interrupt(bool graceful);

}  // namespace gridmill
