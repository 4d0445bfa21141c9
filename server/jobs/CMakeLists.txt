verifold_layer(request SOURCES options.cpp request.cpp USES verifold_ir verifold_pool)

verifold_layer(jobs
  SOURCES check_job.cpp check_session.cpp job.cpp kinds.cpp proving.cpp
  USES verifold_refinement verifold_request)
target_compile_definitions(verifold_jobs PRIVATE VERIFOLD_VERSION="${PROJECT_VERSION}")
