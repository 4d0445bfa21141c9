# Defines hiredis::hiredis. Debian's package has no CMake file of its own.
find_path(hiredis_INCLUDE_DIR hiredis/hiredis.h REQUIRED)
find_library(hiredis_LIBRARY hiredis REQUIRED)
add_library(hiredis::hiredis SHARED IMPORTED)
set_target_properties(hiredis::hiredis PROPERTIES
  IMPORTED_LOCATION ${hiredis_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${hiredis_INCLUDE_DIR})
set(hiredis_FOUND TRUE)
