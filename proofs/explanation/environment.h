#pragma once

// What a run takes from outside, apart from its arguments.

#include "proofs/explanation/scene.h"

namespace verifold {

/// A load of bytes that the function has not written, and that the IR does not give.
struct OutsideLoad {
  const Moment* load;
  Spot from;
  size_t eventsBefore;
};
std::vector<OutsideLoad> outsideLoads(Scene& scene);

/// The bytes that make such a load poison, where the rest of what it spoils is not.
std::vector<Spot> strayPoisonIn(Scene& scene, const Moment& load);

/// What memory holds where those loads read it. What no load of the slice reads is `dead`.
std::vector<NamedValue> contentsLoaded(Scene& scene, const Slice& slice);

/// The runs of bytes that the witness sets where the slice's other instructions read, as memcpy does.
std::vector<NamedValue> bytesReadInBulk(Scene& scene, const Slice& slice);

/// Both of those, and where the objects lie if that can matter.
std::vector<NamedValue> memoryOf(Scene& scene, const Slice& live);

/// The bytes that the witness sets in memory as it is on entry. The others are zero.
std::vector<std::pair<Spot, std::optional<uint8_t>>> initialBytes(const Witness& witness);

} // namespace verifold
