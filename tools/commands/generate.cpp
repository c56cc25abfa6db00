#include "tools/commands/commands.h"

namespace gridmill {

Command generate_command() { return {.name = "generate", .summary = "Not built yet"}; }

}  // namespace gridmill
