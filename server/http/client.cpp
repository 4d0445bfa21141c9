#include "server/http/client.h"

#include "server/pool/clock.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <httplib.h>

namespace verifold {

namespace {

constexpr time_t connectSeconds = 10;
/// The server's own limit on a request's time is what should end a long one.
constexpr time_t answerSeconds = 24 * 3600;
constexpr double busyPatienceSeconds = 60;

} // namespace

Client::Client(const std::string& url, std::string token) : token(std::move(token)) {
  llvm::SmallVector<llvm::StringRef, 5> parts;
  uint16_t port = 0; // The resolver would wrap a larger one round.
  if (!llvm::Regex("^(https?://(\\[[0-9a-fA-F:]+\\]|[^:/@?#]+)(:[0-9]{1,5})?)(/[^?#]*)?$")
           .match(url, &parts) ||
      (!parts[3].empty() && !llvm::to_integer(parts[3].drop_front(), port, 10)))
    throw Error("bad_option", "the server must be a URL such as http://127.0.0.1:8080");
  origin = parts[1];
  prefix = parts[4].rtrim('/');
}

Json Client::get(const std::string& path, const std::multimap<std::string, std::string>& query) const {
  return call(path, query, "");
}

Json Client::post(const std::string& path, const std::string& body) const { return call(path, {}, body); }

Json Client::call(const std::string& path, const std::multimap<std::string, std::string>& query,
                  const std::string& body) const {
  httplib::Client http(origin);
  http.set_tcp_nodelay(true);
  http.set_connection_timeout(connectSeconds);
  http.set_read_timeout(answerSeconds);
  http.set_write_timeout(answerSeconds);
  if (!token.empty()) http.set_bearer_token_auth(token);
  for (Deadline giveUp = secondsFromNow(busyPatienceSeconds);;
       std::this_thread::sleep_for(std::chrono::seconds(1))) {
    httplib::Result answer = body.empty() ? http.Get(prefix + path, query, httplib::Headers())
                                          : http.Post(prefix + path, body, "application/json");
    if (!answer)
      throw Error(codes::unavailable, "no answer from " + origin + ": " + httplib::to_string(answer.error()));
    if (answer->status == 429 && Clock::now() < giveUp) continue;
    Json json = Json::parse(answer->body, nullptr, /*allow_exceptions=*/false);
    if (answer->status == 200 && json.is_object()) return json;
    if (json.contains("error") && json["error"].contains("code")) throw errorFromJson(json);
    throw Error(codes::unavailable, origin + " answered with status " + std::to_string(answer->status) +
                                        ", and not as Verifold does");
  }
}

} // namespace verifold
