#include "tools/commands/commands.h"

namespace gridmill {

Command hint_command() { return {.name = "hint", .summary = "Not built yet"}; }

}  // namespace gridmill
