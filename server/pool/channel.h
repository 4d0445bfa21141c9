#pragma once

#include "proofs/report/json.h"
#include "server/pool/clock.h"

#include <optional>

namespace verifold {

struct Message {
  Json head;
  std::string bytes; ///< Bulk data, which is not worth encoding.
};

/// CBOR, because names and bitcode need not be UTF-8.
std::string encode(const Json& json);
Json decode(std::string_view bytes);

/// One end of a socket pair that carries messages. Owns the descriptor.
class Channel {
public:
  explicit Channel(int descriptor) : descriptor(descriptor) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  /// False if the other end has gone.
  bool send(const Json& head, std::string_view bytes = {}) const;
  /// Nothing if the other end has gone, or has sent nonsense.
  std::optional<Message> receive() const;
  /// Whether `receive` has something to say by the deadline.
  bool readyBy(Deadline deadline) const;

private:
  int descriptor;
};

} // namespace verifold
