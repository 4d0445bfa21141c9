# These tests use the web page as its readers do, in headless Chromium, which they find on PATH.
set(workspace ${PROJECT_BINARY_DIR}/npm)
set(suite ${workspace}/suite.js)
file(GLOB_RECURSE suite_sources CONFIGURE_DEPENDS *.ts ${PROJECT_SOURCE_DIR}/server/web/page/*.ts)
add_custom_command(OUTPUT ${suite} DEPENDS ${workspace}/installed ${suite_sources}
  COMMAND ${NODE_PROGRAM} node_modules/.bin/esbuild tests/web/suite.ts --outfile=${suite} --bundle --packages=external
    --platform=node --format=esm --preserve-symlinks --sourcemap --log-level=warning
  WORKING_DIRECTORY ${workspace} COMMENT "Bundling the web page's tests" VERBATIM)
add_custom_target(web_test ALL DEPENDS ${suite})
add_dependencies(web_test web_packages verifold)

add_test(NAME web COMMAND ${NODE_PROGRAM} --enable-source-maps ${suite})
set_tests_properties(web PROPERTIES TIMEOUT 600 ENVIRONMENT
  "VERIFOLD_PROGRAM=$<TARGET_FILE:verifold>;LLVM_TOOLS=${LLVM_TOOLS_BINARY_DIR};VERIFOLD_SOURCE_DIR=${PROJECT_SOURCE_DIR}")
