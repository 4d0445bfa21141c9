# Each FAMILY/examples/NAME.ll is compiled in as the example of the fold FAMILY.NAME.
file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */examples/*.ll)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${examples})
set(entries "")
foreach(example IN LISTS examples)
  string(REGEX REPLACE "/examples/(.*)\\.ll" ".\\1" name ${example})
  file(READ ${example} ir)
  string(APPEND entries "{\"${name}\", R\"ll(${ir})ll\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/folds/examples.inc CONTENT "@entries@" @ONLY)

# The program links these objects with its own LLVM, and the plug-in takes LLVM from the opt that loads it.
add_library(verifold_fold_objects OBJECT
  driver.cpp
  registry.cpp
  engine/analyses.cpp
  engine/checkpoint.cpp
  engine/operations.cpp
  engine/site.cpp
  engine/step.cpp
  binop/algebra.cpp
  binop/select_condition.cpp
  cast/bits.cpp
  cast/booleans.cpp
  cast/chains.cpp
  cast/merges.cpp
  cast/trees.cpp
  loop/shape.cpp
  select/compare.cpp
  vector/identity.cpp
  vector/lanes.cpp
  vector/memory.cpp
  vector/reductions.cpp
  vector/scalars.cpp
  vector/shuffles.cpp)
verifold_link(verifold_fold_objects)
target_include_directories(verifold_fold_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

verifold_layer(folds SOURCES loop/facts.cpp $<TARGET_OBJECTS:verifold_fold_objects>
  LLVM Analysis Core TransformUtils X86CodeGen AArch64CodeGen RISCVCodeGen)

verifold_layer(variants SOURCES variants/changes.cpp variants/variants.cpp
  USES verifold_flags verifold_folds verifold_retype LLVM AsmParser)

add_library(VerifoldPlugin MODULE plugin.cpp)
verifold_link(VerifoldPlugin USES verifold_fold_objects)
target_compile_definitions(VerifoldPlugin PRIVATE VERIFOLD_VERSION="${PROJECT_VERSION}")
set_target_properties(VerifoldPlugin PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
