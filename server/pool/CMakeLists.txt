verifold_layer(pool
  SOURCES channel.cpp worker_loop.cpp worker_pool.cpp worker_process.cpp
  USES verifold_report Threads::Threads
  LLVM support)
