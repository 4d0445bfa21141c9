#include "encoder/semantics/library/library.h"

#include "encoder/semantics/library/library_call.h"

#include <array>

namespace verifold {
namespace {

using llvm::LibFunc;

/// A function of _FORTIFY_SOURCE is the plain one, with an object size and perhaps a flag among its
/// arguments.
struct CheckedRow {
  LibFunc function;
  LibFunc plain;
  unsigned objectSize;
  std::optional<unsigned> flag;
};

constexpr CheckedRow checkedRows[] = {
    {llvm::LibFunc_memcpy_chk, llvm::LibFunc_memcpy, 3},
    {llvm::LibFunc_mempcpy_chk, llvm::LibFunc_mempcpy, 3},
    {llvm::LibFunc_memmove_chk, llvm::LibFunc_memmove, 3},
    {llvm::LibFunc_memset_chk, llvm::LibFunc_memset, 3},
    {llvm::LibFunc_memccpy_chk, llvm::LibFunc_memccpy, 4},
    {llvm::LibFunc_strlen_chk, llvm::LibFunc_strlen, 1},
    {llvm::LibFunc_strcpy_chk, llvm::LibFunc_strcpy, 2},
    {llvm::LibFunc_stpcpy_chk, llvm::LibFunc_stpcpy, 2},
    {llvm::LibFunc_strncpy_chk, llvm::LibFunc_strncpy, 3},
    {llvm::LibFunc_stpncpy_chk, llvm::LibFunc_stpncpy, 3},
    {llvm::LibFunc_strcat_chk, llvm::LibFunc_strcat, 2},
    {llvm::LibFunc_strncat_chk, llvm::LibFunc_strncat, 3},
    {llvm::LibFunc_strlcpy_chk, llvm::LibFunc_strlcpy, 3},
    {llvm::LibFunc_sprintf_chk, llvm::LibFunc_sprintf, 2, 1},
    {llvm::LibFunc_snprintf_chk, llvm::LibFunc_snprintf, 3, 2},
};

std::array<std::span<const LibraryRow>, 3> families() {
  return {stringFunctions(), formattingFunctions(), numberFunctions()};
}

const LibraryRow* findRow(LibFunc function) {
  for (const auto family : families())
    for (const LibraryRow& row : family)
      if (row.function == function) return &row;
  return nullptr;
}

void requireFirstBytes(const LibraryCall& call, std::string_view needs) {
  const size_t count = needs.find('n');
  const Term length = count == needs.npos ? call.bytes(1) : zext(ne(call.length(count), 0), lengthWidth);
  for (auto [index, need] : llvm::enumerate(needs))
    if (need == 'p') call.memory.requireDereferenceable(call[index], length);
}

} // namespace

std::optional<Value> evaluateLibraryCall(Site& site, MemorySite& memory, const llvm::CallBase& call,
                                         LibFunc function, const llvm::TargetLibraryInfo& library) {
  const CheckedRow* checked = llvm::find_if(checkedRows, [&](auto& row) { return row.function == function; });
  if (checked == std::end(checkedRows)) checked = nullptr;
  const LibraryRow* row = findRow(checked ? checked->plain : function);
  if (!row) return std::nullopt;

  llvm::SmallVector<unsigned> arguments;
  for (const unsigned index : llvm::seq(call.arg_size()))
    if (!checked || (index != checked->objectSize && index != checked->flag)) arguments.push_back(index);
  const LibraryCall seen(site, memory, call, library, arguments,
                         checked ? std::optional(checked->objectSize) : std::nullopt);
  // A flag asks for further checks, of which nothing is known.
  if (checked && checked->flag &&
      site.operand(*checked->flag)[0] != makeLane(site.graph().zero(library.getIntSize())))
    return std::nullopt;
  try {
    return row->model(seen);
  } catch (const NotModelled&) {
    // A failing check comes before any access.
    if (!checked) requireFirstBytes(seen, row->needs);
    return std::nullopt;
  }
}

std::vector<LibFunc> modelledLibraryFunctions() {
  std::vector<LibFunc> functions;
  for (const auto family : families())
    for (const LibraryRow& row : family) functions.push_back(row.function);
  for (const CheckedRow& row : checkedRows) functions.push_back(row.function);
  return functions;
}

} // namespace verifold
