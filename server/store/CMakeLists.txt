verifold_layer(store
  SOURCES database.cpp job_table.cpp schema.cpp sqlite.cpp store.cpp stored_runs.cpp
  USES verifold_jobs ${SQLite3_LIBRARIES})
target_include_directories(verifold_store SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
