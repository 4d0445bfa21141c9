#pragma once

#include "server/store/store.h"

namespace verifold {

/// Whether a report is stored even under `--no-cache`, as that of an asynchronous job must be.
enum class Keep { UnlessNoCache, Always };

/// Runs the request, reusing what the store knows, and stores the report before returning it. A request
/// that repeats an earlier one exactly gets that report again. The store may be null.
Report runStored(const Request& request, Resources resources, Store* store, Keep keep = Keep::UnlessNoCache);

/// What the store knows of a `check` request, without proving anything. Throws an Error if that is nothing.
Report lookUp(const Request& request, Resources resources, Store& store);

} // namespace verifold
