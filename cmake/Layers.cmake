# One static library a layer, so that the linker enforces the direction of dependencies.

add_library(verifold_settings INTERFACE)
target_include_directories(verifold_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(verifold_settings SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(verifold_settings INTERFACE
  -Wall -Wextra -Werror -Wno-missing-field-initializers -fPIC -fvisibility=hidden
  -ffunction-sections -fdata-sections -Xclang -fno-pch-timestamp)
# The stable_sort of libstdc++ 12 calls a function that the same library deprecates.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -Werror)
check_cxx_source_compiles("#include <algorithm>
int main() { int a[2]{}; std::stable_sort(a, a + 2); }" STABLE_SORT_IS_QUIET)
unset(CMAKE_REQUIRED_FLAGS)
if(NOT STABLE_SORT_IS_QUIET)
  target_compile_options(verifold_settings INTERFACE -Wno-deprecated-declarations)
endif()
target_link_options(verifold_settings INTERFACE -fuse-ld=lld LINKER:--gc-sections LINKER:--as-needed)

# LLVM's headers take most of the time to compile a file, so every layer shares one precompiled copy.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(verifold_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(verifold_precompiled PRIVATE verifold_settings)
target_precompile_headers(verifold_precompiled PRIVATE
  <chrono> <filesystem> <functional> <map> <random> <set> <span> <sstream> <unordered_map> <variant>
  <llvm/ADT/APFloat.h> <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h>
  <llvm/IR/PatternMatch.h> <llvm/IR/Dominators.h> <llvm/Analysis/LoopInfo.h> <llvm/Analysis/ValueTracking.h>)

# verifold_link(TARGET [USES target...] [LLVM component...]): LLVM's components are linked statically.
function(verifold_link target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LLVM")
  llvm_map_components_to_libnames(llvm_libraries ${arg_LLVM})
  target_link_libraries(${target} PUBLIC verifold_settings ${arg_USES} ${llvm_libraries})
  target_precompile_headers(${target} REUSE_FROM verifold_precompiled)
endfunction()

# verifold_layer(NAME SOURCES file... [USES target...] [LLVM component...]) defines verifold_NAME.
function(verifold_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;LLVM")
  add_library(verifold_${name} STATIC ${arg_SOURCES})
  verifold_link(verifold_${name} USES ${arg_USES} LLVM ${arg_LLVM})
endfunction()
