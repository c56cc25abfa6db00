// Writes the man page and the completion scripts into a folder. The build runs it; it is not
// installed.

#include <cstdio>
#include <filesystem>
#include <fstream>

#include "tools/commands/commands.h"
#include "tools/package/manual.h"

int main(int argc, char** argv) {
  using namespace gridmill;
  if (argc != 2) {
    std::fputs("usage: write_manual FOLDER\n", stderr);
    return 2;
  }
  const std::vector<Command> commands = all_commands();
  for (const auto& [name, make] : {std::pair{"gridmill.1", &man_page},
                                   {"gridmill.bash", &bash_completion},
                                   {"_gridmill", &zsh_completion},
                                   {"gridmill.fish", &fish_completion}}) {
    const auto path = std::filesystem::path(argv[1]) / name;
    if (!(std::ofstream(path) << make(commands) << std::flush)) {
      std::perror(path.c_str());
      return 1;
    }
  }
}
