#pragma once

#include "server/jobs/kinds.h"

namespace verifold {

void runCheck(Job& job, Report& report);
std::unique_ptr<Session> openCheck(Request request, Prover& prover);

} // namespace verifold
