#pragma once

#include "server/jobs/kinds.h"

namespace verifold {

/// A request of this kind proves nothing and has no Report, so it is not a JobKind.
constexpr const char* loopsKind = "loops";

/// The facts about each loop of each function, as `verifold loops --json` gives them.
Json runLoops(const Request& request, const Resources& resources);
std::unique_ptr<Session> openLoops(const Request& request);

} // namespace verifold
