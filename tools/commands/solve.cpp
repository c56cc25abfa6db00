#include "tools/commands/commands.h"

namespace gridmill {

Command solve_command() { return {.name = "solve", .summary = "Not built yet"}; }

}  // namespace gridmill
