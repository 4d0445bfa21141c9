# The dynamic loader takes longer over the solvers, TLS and the store than most proofs take, and most runs need
# few of them. So the program gets a stub for each of their functions, which loads the library at the first call.
# The stubs are LLVM IR, because a `musttail` thunk passes on any arguments, on any processor.

function(verifold_write_stubs output library soname)
  execute_process(COMMAND ${CMAKE_NM} --dynamic --defined-only ${library}
    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL " T [A-Za-z0-9_]+" functions "${symbols}")
  list(TRANSFORM functions REPLACE " T " "")
  list(REMOVE_ITEM functions _init _fini)
  list(REMOVE_DUPLICATES functions)
  string(LENGTH "${soname}0" size)
  file(WRITE ${output} "declare hidden ptr @verifoldResolve(ptr, ptr, ptr)
@.library = internal constant [${size} x i8] c\"${soname}\\00\"\n")
  foreach(name IN LISTS functions)
    string(LENGTH "${name}0" size)
    file(APPEND ${output} "
@${name}.name = internal constant [${size} x i8] c\"${name}\\00\"
@${name}.address = internal global ptr null
define hidden void @${name}(...) uwtable \"thunk\" {
  %address = call ptr @verifoldResolve(ptr @.library, ptr @${name}.name, ptr @${name}.address)
  musttail call void (...) %address(...)
  ret void
}\n")
  endforeach()
endfunction()

# verifold_load_on_demand(PROGRAM library...) also lists the libraries in PROGRAM.libraries, since ldd cannot.
function(verifold_load_on_demand program)
  set(libraries ${ARGN})
  list(FILTER libraries INCLUDE REGEX "\\.so$")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${libraries})
  set(sonames "")
  foreach(library IN LISTS libraries)
    execute_process(COMMAND ${CMAKE_OBJDUMP} --private-headers ${library}
      OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "SONAME +([^\n]+)" line "${headers}")
    set(soname ${CMAKE_MATCH_1})
    string(APPEND sonames "${soname}\n")
    set(stubs ${CMAKE_CURRENT_BINARY_DIR}/${soname}.stubs)
    if(${library} IS_NEWER_THAN ${stubs}.ll OR ${CMAKE_CURRENT_FUNCTION_LIST_FILE} IS_NEWER_THAN ${stubs}.ll)
      verifold_write_stubs(${stubs}.ll ${library} ${soname})
    endif()
    add_custom_command(OUTPUT ${stubs}.o DEPENDS ${stubs}.ll VERBATIM
      COMMAND ${CMAKE_CXX_COMPILER} -c -w -fPIC -ffunction-sections -fdata-sections ${stubs}.ll -o ${stubs}.o)
    target_sources(${program} PRIVATE ${stubs}.o)
  endforeach()
  file(GENERATE OUTPUT $<TARGET_FILE:${program}>.libraries CONTENT "${sonames}")
endfunction()
