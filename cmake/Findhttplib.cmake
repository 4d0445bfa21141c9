# Defines httplib::httplib. Debian's package has only a pkg-config file.
find_package(httplib CONFIG QUIET)
if(NOT httplib_FOUND)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()
# LLVM's package finds zstd first, and under another name than cpp-httplib's package then expects.
if(TARGET zstd::libzstd_shared AND NOT TARGET zstd::libzstd)
  add_library(zstd::libzstd ALIAS zstd::libzstd_shared)
endif()
