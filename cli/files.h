#pragma once

#include "server/ir/parsed_module.h"

#include <llvm/Support/FileSystem.h>

namespace verifold {

/// "-" is standard input. Throws an Error that names the file and the cause.
std::vector<InputFile> readInputs(const std::vector<std::string>& paths);

/// "-" is standard output. A file is replaced whole or not at all.
void writeOutput(const std::string& path, std::string_view bytes);

bool hasWrittenToStandardOutput();

/// Makes its parents too. Throws an Error with that code.
void makeFolder(const std::string& folder, const char* code, llvm::sys::fs::perms permissions);

/// The same for a folder that the user named for output.
void makeOutputFolder(const std::string& folder);

} // namespace verifold
