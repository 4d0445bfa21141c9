add_subdirectory(report)
add_subdirectory(solver)
add_subdirectory(refinement)
add_subdirectory(explanation)
