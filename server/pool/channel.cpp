#include "server/pool/channel.h"

#include <llvm/Support/Errno.h>

#include <algorithm>
#include <cmath>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace verifold {

namespace {

struct Sizes {
  size_t head;
  size_t bytes;
};

bool sendAll(int descriptor, std::string_view data) {
  while (!data.empty()) {
    ssize_t sent =
        llvm::sys::RetryAfterSignal(-1, ::send, descriptor, data.data(), data.size(), MSG_NOSIGNAL);
    if (sent < 0) return false;
    data.remove_prefix(sent);
  }
  return true;
}

bool receiveAll(int descriptor, char* data, size_t size) {
  while (size) {
    ssize_t received = llvm::sys::RetryAfterSignal(-1, ::read, descriptor, data, size);
    if (received <= 0) return false;
    data += received;
    size -= received;
  }
  return true;
}

/// Grows as the bytes arrive, because a worker whose memory is corrupt may claim any size.
bool receiveText(int descriptor, std::string& text, size_t size) {
  constexpr size_t firstPiece = 1 << 20;
  for (size_t held = 0; held < size; held = text.size()) {
    text.resize(held + std::min(size - held, std::max(held, firstPiece)));
    if (!receiveAll(descriptor, text.data() + held, text.size() - held)) return false;
  }
  return true;
}

} // namespace

std::string encode(const Json& json) {
  std::string bytes;
  Json::to_cbor(json, bytes);
  return bytes;
}

Json decode(std::string_view bytes) { return Json::from_cbor(bytes); }

Channel::~Channel() { close(descriptor); }

bool Channel::send(const Json& head, std::string_view bytes) const {
  std::string frame = encode(head);
  Sizes sizes{frame.size(), bytes.size()};
  frame.insert(0, reinterpret_cast<const char*>(&sizes), sizeof sizes);
  return sendAll(descriptor, frame) && sendAll(descriptor, bytes);
}

std::optional<Message> Channel::receive() const {
  Sizes sizes{};
  if (!receiveAll(descriptor, reinterpret_cast<char*>(&sizes), sizeof sizes)) return std::nullopt;
  std::string head, bytes;
  if (!receiveText(descriptor, head, sizes.head) || !receiveText(descriptor, bytes, sizes.bytes))
    return std::nullopt;
  try {
    return Message{decode(head), std::move(bytes)};
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

bool Channel::readyBy(Deadline deadline) const {
  constexpr double longestPollSeconds = 3600;
  pollfd watched{.fd = descriptor, .events = POLLIN};
  do {
    double seconds = std::clamp(secondsUntil(deadline), 0.0, longestPollSeconds);
    if (poll(&watched, 1, static_cast<int>(std::ceil(seconds * 1000))) > 0) return true;
  } while (Clock::now() < deadline);
  return false;
}

} // namespace verifold
