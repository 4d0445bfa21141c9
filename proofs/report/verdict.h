#pragma once

namespace verifold {

/// Ordered by severity: a run's verdict is the least that any of its functions has.
enum class Verdict { Refuted, Unsupported, Unknown, Bounded, Proved };

} // namespace verifold
