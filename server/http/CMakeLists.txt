set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS openapi.json)
file(READ openapi.json document)
file(CONFIGURE OUTPUT openapi.inc CONTENT "R\"json(@document@)json\"\n" @ONLY)

verifold_layer(http
  SOURCES access.cpp api.cpp async_jobs.cpp body.cpp client.cpp listener.cpp metrics.cpp openapi.cpp
    pages.cpp server_limits.cpp
  USES verifold_store verifold_web httplib::httplib)
# cpp-httplib's client would refuse a report of more than 100 MiB. The server has a limit of its own.
set_source_files_properties(client.cpp listener.cpp PROPERTIES COMPILE_DEFINITIONS CPPHTTPLIB_PAYLOAD_MAX_LENGTH=SIZE_MAX)
target_include_directories(verifold_http PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
