// The man page and shell completion, made from the same commands as --help.
#pragma once

#include <span>
#include <string>

#include "tools/cli/command.h"

namespace gridmill {

std::string man_page(std::span<const Command> commands);
std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);
std::string fish_completion(std::span<const Command> commands);

// `text` with every `character` in it replaced.
inline std::string replace_all(std::string_view text, char character, std::string_view with) {
  std::string replaced;
  for (const char& next : text) replaced += next == character ? with : std::string_view(&next, 1);
  return replaced;
}

}  // namespace gridmill
