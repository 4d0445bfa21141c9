verifold_layer(pool
  SOURCES channel.cpp new_id.cpp worker_loop.cpp worker_pool.cpp worker_process.cpp
  USES verifold_report Threads::Threads
  LLVM support)
