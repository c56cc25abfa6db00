#include "tools/commands/commands.h"

namespace gridmill {

Command explain_command() { return {.name = "explain", .summary = "Not built yet"}; }

}  // namespace gridmill
