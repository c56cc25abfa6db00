#include "tools/commands/commands.h"

namespace gridmill {

Command import_command() { return {.name = "import", .summary = "Not built yet"}; }

}  // namespace gridmill
