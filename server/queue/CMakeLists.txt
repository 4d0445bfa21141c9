verifold_layer(queue SOURCES broker.cpp queue_executor.cpp queue_worker.cpp USES verifold_jobs hiredis::hiredis)
