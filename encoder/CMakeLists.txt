add_subdirectory(terms)
add_subdirectory(semantics)
