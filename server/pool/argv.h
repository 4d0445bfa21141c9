#pragma once

#include <string>
#include <vector>

namespace verifold {

/// For execv. It points into `command`.
inline std::vector<char*> argvOf(const std::vector<std::string>& command) {
  std::vector<char*> pointers(command.size() + 1);
  for (size_t i = 0; i < command.size(); ++i) pointers[i] = const_cast<char*>(command[i].c_str());
  return pointers;
}

} // namespace verifold
