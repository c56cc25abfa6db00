#include "tools/commands/commands.h"

namespace gridmill {

Command techniques_command() { return {.name = "techniques", .summary = "Not built yet"}; }

}  // namespace gridmill
