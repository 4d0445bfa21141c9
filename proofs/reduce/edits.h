#pragma once

// The ways to make a draft smaller. Each lists its edits on one draft. Any run of them can be applied in
// order.

#include "proofs/reduce/evidence.h"

namespace verifold::reduce {

using Edits = std::vector<std::function<void()>>;

// Control flow and the result, in flow_edits.cpp.
Edits avoidUnenteredBlocks(Draft& draft, const Evidence& evidence);
Edits avoidEnteredBlocks(Draft& draft, const Evidence& evidence);
Edits fixConditions(Draft& draft, const Evidence& evidence);
Edits returnEarly(Draft& draft, const Evidence& evidence);
/// These exclude each other.
Edits changeResult(Draft& draft, const Evidence& evidence);

// Instructions, in instruction_edits.cpp.
Edits promoteLocals(Draft& draft, const Evidence& evidence);
/// Each touches one side alone, so it counts only once it is proved.
Edits simplifyOneSide(Draft& draft, const Evidence& evidence);
Edits eraseEffects(Draft& draft, const Evidence& evidence);
Edits cutValues(Draft& draft, const Evidence& evidence);
Edits bypassValues(Draft& draft, const Evidence& evidence);
Edits dropFlags(Draft& draft, const Evidence& evidence);

// All that is not an instruction, in trimming_edits.cpp.
Edits dropArguments(Draft& draft, const Evidence& evidence);
Edits dropAttributes(Draft& draft, const Evidence& evidence);
Edits trimModule(Draft& draft, const Evidence& evidence);
/// These exclude each other, and may throw CannotRetype.
Edits narrowTypes(Draft& draft, const Evidence& evidence);

} // namespace verifold::reduce
