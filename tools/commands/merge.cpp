#include "tools/commands/commands.h"

namespace gridmill {

Command merge_command() { return {.name = "merge", .summary = "Not built yet"}; }

}  // namespace gridmill
