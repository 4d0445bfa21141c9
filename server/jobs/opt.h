#pragma once

#include "server/jobs/kinds.h"

namespace verifold {

void runOpt(Job& job, Report& report);
std::unique_ptr<Session> openOpt(Request request, Prover& prover);

} // namespace verifold
