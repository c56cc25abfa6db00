#include "tools/commands/commands.h"

namespace gridmill {

Command query_command() { return {.name = "query", .summary = "Not built yet"}; }

}  // namespace gridmill
