#include "tools/commands/commands.h"

namespace gridmill {

Command canon_command() { return {.name = "canon", .summary = "Not built yet"}; }

}  // namespace gridmill
