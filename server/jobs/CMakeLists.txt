set(patterns "")
foreach(folder encoder folds proofs server/ir server/jobs server/passes server/pool)
  list(APPEND patterns ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
endforeach()
file(GLOB_RECURSE decisive_sources CONFIGURE_DEPENDS ${patterns})
set(digest_script ${PROJECT_SOURCE_DIR}/cmake/SourceDigest.cmake)
add_custom_command(OUTPUT source_digest.h DEPENDS ${decisive_sources} ${digest_script} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${decisive_sources}" -DOUTPUT=source_digest.h -P ${digest_script})

verifold_layer(jobs
  SOURCES check_job.cpp check_session.cpp fold_job.cpp fold_list.cpp fold_session.cpp
    fuzz_job.cpp fuzz_session.cpp job.cpp
    kinds.cpp listing.cpp loops.cpp opt_job.cpp
    opt_session.cpp options.cpp proving.cpp reduce.cpp renaming.cpp request.cpp source_digest.h versions.cpp
    widths.cpp
  USES verifold_explanation verifold_folds verifold_fuzz verifold_ir verifold_passes verifold_pool verifold_reduce
    verifold_refinement)
target_include_directories(verifold_jobs PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(verifold_jobs PRIVATE VERIFOLD_VERSION="${PROJECT_VERSION}")
