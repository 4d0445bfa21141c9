// The other half of cmake/OnDemand.cmake.

#include "cli/command.h"

#include <atomic>
#include <cstdio>
#include <dlfcn.h>

extern "C" void* verifoldResolve(const char* library, const char* name, std::atomic<void*>* known) noexcept {
  if (void* address = *known) return address;
  void* handle = dlopen(library, RTLD_LAZY);
  if (void* address = handle ? dlsym(handle, name) : nullptr) return *known = address;
  // The caller takes this for a C function, so it cannot catch.
  std::fprintf(stderr, "verifold: error: %s\n", dlerror());
  std::_Exit(verifold::status::internalError);
}
