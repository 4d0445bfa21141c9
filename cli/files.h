#pragma once

#include "server/ir/parsed_module.h"

namespace verifold {

/// "-" is standard input. Throws an Error that names the file and the cause.
std::vector<InputFile> readInputs(const std::vector<std::string>& paths);

/// "-" is standard output. A file is replaced whole or not at all.
void writeOutput(const std::string& path, std::string_view bytes);

} // namespace verifold
