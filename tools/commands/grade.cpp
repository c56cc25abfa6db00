#include "tools/commands/commands.h"

namespace gridmill {

Command grade_command() { return {.name = "grade", .summary = "Not built yet"}; }

}  // namespace gridmill
