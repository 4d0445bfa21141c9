#pragma once

#include "server/jobs/kinds.h"

namespace verifold {

void runFold(Job& job, Report& report);
std::unique_ptr<Session> openFold(Request request, Prover& prover);

} // namespace verifold
