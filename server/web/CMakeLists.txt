# npm works in the build folder, so that the checkout stays clean. The sources are linked in beside
# node_modules, where their imports resolve.
find_program(NODE_PROGRAM node REQUIRED)
find_program(NPM_PROGRAM npm REQUIRED)
cmake_path(GET NODE_PROGRAM PARENT_PATH node_folder)
set(workspace ${PROJECT_BINARY_DIR}/npm)
file(MAKE_DIRECTORY ${workspace}/server ${workspace}/tests)
foreach(folder server/web tests/web)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${workspace}/${folder} SYMBOLIC)
endforeach()
foreach(file .npmrc package.json package-lock.json tsconfig.json)
  configure_file(${file} ${workspace}/${file} COPYONLY)
endforeach()

add_custom_command(OUTPUT ${workspace}/installed
  DEPENDS ${workspace}/package.json ${workspace}/package-lock.json
  COMMAND ${CMAKE_COMMAND} -E env --modify PATH=path_list_prepend:${node_folder}
    ${NPM_PROGRAM} ci --include=dev --prefer-offline --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch installed
  WORKING_DIRECTORY ${workspace} COMMENT "Installing the web page's packages" VERBATIM)
add_custom_target(web_packages DEPENDS ${workspace}/installed)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/*)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
add_custom_command(OUTPUT ${embedded}
  DEPENDS ${workspace}/installed ${workspace}/tsconfig.json bundle.js ${page_sources}
  COMMAND ${NODE_PROGRAM} --preserve-symlinks-main server/web/bundle.js ${embedded}
  WORKING_DIRECTORY ${workspace} COMMENT "Bundling the web page" VERBATIM)
verifold_layer(web SOURCES ${embedded})
add_dependencies(verifold_web web_packages)

set(tools ${workspace}/node_modules/.bin)
add_custom_target(web_lint
  COMMAND ${NODE_PROGRAM} ${tools}/tsc --project ${workspace}
  COMMAND ${NODE_PROGRAM} ${tools}/biome ci --error-on-warnings server/web tests/web
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
add_dependencies(web_lint web_packages)
