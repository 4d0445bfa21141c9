#include "server/queue/broker.h"

#include "server/jobs/versions.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <hiredis/hiredis.h>

namespace verifold {

namespace {

/// Longer than any command here blocks.
constexpr timeval patience{.tv_sec = 10};

Json toJson(const redisReply& reply) {
  if (reply.type == REDIS_REPLY_NIL) return nullptr;
  if (reply.type == REDIS_REPLY_INTEGER) return reply.integer;
  if (reply.type != REDIS_REPLY_ARRAY) return std::string(reply.str, reply.len);
  Json array = Json::array();
  for (const redisReply* element : llvm::ArrayRef(reply.element, reply.elements))
    array.push_back(toJson(*element));
  return array;
}

} // namespace

BrokerAddress::BrokerAddress(const std::string& url) {
  llvm::Regex form(
      "^(redis|valkey)://(([^:@]*):(.*)@)?(\\[[0-9a-fA-F:]+\\]|[^:/@]+)(:([0-9]{1,5}))?(/([0-9]*))?$");
  llvm::SmallVector<llvm::StringRef, 10> parts;
  // The URL may hold a password, so the message does not repeat it.
  if (!form.match(url, &parts) || (!parts[7].empty() && !llvm::to_integer(parts[7], port, 10)))
    throw Error(
        "bad_option",
        "the queue must be redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or the same with valkey://");
  user = parts[3];
  password = parts[4];
  host = parts[5].trim("[]");
  database = parts[9];
}

Broker::Broker(BrokerAddress address)
    : address(std::move(address)), prefix("verifold:" + versions()["build"] + ":"),
      context(nullptr, redisFree) {}

std::string Broker::key(std::string_view name, std::string_view id) const {
  return prefix + std::string(name) + (id.empty() ? "" : ":") + std::string(id);
}

void Broker::fail(const std::string& why) const {
  throw Error(codes::unavailable,
              "the queue at " + address.host + ":" + std::to_string(address.port) + ": " + why);
}

void Broker::connect() {
  context.reset(redisConnectWithTimeout(address.host.c_str(), address.port, patience));
  try {
    if (!context || context->err) fail(context ? context->errstr : "out of memory");
    redisSetTimeout(context.get(), patience);
    if (!address.password.empty())
      call({"AUTH", address.user.empty() ? "default" : address.user, address.password});
    if (!address.database.empty()) call({"SELECT", address.database});
  } catch (const Error&) {
    context.reset();
    throw;
  }
}

Json Broker::call(const std::vector<std::string_view>& command) {
  if (!context || context->err) connect();
  auto words = llvm::to_vector(llvm::map_range(command, [](std::string_view word) { return word.data(); }));
  auto sizes = llvm::to_vector(llvm::map_range(command, [](std::string_view word) { return word.size(); }));
  std::unique_ptr<void, void (*)(void*)> owner(
      redisCommandArgv(context.get(), static_cast<int>(words.size()), words.data(), sizes.data()),
      freeReplyObject);
  const auto* reply = static_cast<const redisReply*>(owner.get());
  if (!reply) fail(context->errstr);
  if (reply->type == REDIS_REPLY_ERROR) fail(reply->str);
  return toJson(*reply);
}

} // namespace verifold
