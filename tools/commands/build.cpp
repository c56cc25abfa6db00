#include "tools/commands/commands.h"

namespace gridmill {

Command build_command() { return {.name = "build", .summary = "Not built yet"}; }

}  // namespace gridmill
