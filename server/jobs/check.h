#pragma once

#include "server/jobs/kinds.h"

namespace verifold {

// Parts of the reasons that `check` gives for a pair that it cannot compare.
constexpr const char* noPartner = " has no partner: ";
constexpr const char* signatureDiffers = "the signature of @";

inline std::string noSuchFunction(const std::string& name) {
  return "no function named " + name + " is defined";
}

void runCheck(Job& job, Report& report);
std::unique_ptr<Session> openCheck(Request request, Prover& prover);

} // namespace verifold
