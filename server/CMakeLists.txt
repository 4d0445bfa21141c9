add_subdirectory(ir)
add_subdirectory(pool)
add_subdirectory(passes)
add_subdirectory(jobs)
