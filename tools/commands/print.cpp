#include "tools/commands/commands.h"

namespace gridmill {

Command print_command() { return {.name = "print", .summary = "Not built yet"}; }

}  // namespace gridmill
