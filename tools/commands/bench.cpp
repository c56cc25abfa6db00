#include "tools/commands/commands.h"

namespace gridmill {

Command bench_command() { return {.name = "bench", .summary = "Not built yet"}; }

}  // namespace gridmill
