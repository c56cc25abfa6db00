#include "tools/commands/commands.h"

namespace gridmill {

Command verify_command() { return {.name = "verify", .summary = "Not built yet"}; }

}  // namespace gridmill
