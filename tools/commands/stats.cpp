#include "tools/commands/commands.h"

namespace gridmill {

Command stats_command() { return {.name = "stats", .summary = "Not built yet"}; }

}  // namespace gridmill
