#pragma once

#include "server/jobs/kinds.h"

namespace verifold {

/// A request of this kind proves nothing and has no Report, so it is not a JobKind.
constexpr const char* listingKind = "listing";

/// Both sides of one function of a report, printed in the names that its counterexample uses, as
/// {"source"?, "target"?}. `inputs` holds the report's files. With a step, the sides are that step's.
Json listFunction(Report report, Request inputs, const std::string& function, std::optional<size_t> step,
                  const Resources& resources);
std::unique_ptr<Session> openListing(Request request);

} // namespace verifold
