#include "server/http/access.h"

#include "server/ir/identity.h"

#include <arpa/inet.h>

namespace verifold {

bool isLoopback(std::string_view host) {
  std::string name = llvm::StringRef(host).trim("[]").lower();
  in_addr four{};
  in6_addr six{};
  if (inet_pton(AF_INET, name.c_str(), &four) == 1)
    return ntohl(four.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
  if (inet_pton(AF_INET6, name.c_str(), &six) == 1) return IN6_IS_ADDR_LOOPBACK(&six);
  return name == "localhost";
}

void requireOwnOrigin(const HttpRequest& request, bool hasToken) {
  std::string origin = request.header("Origin"), authority = request.header("Host");
  if (!origin.empty() && !llvm::StringRef(origin).ends_with_insensitive("://" + authority))
    throw Error("forbidden", "a web page of another origin may not use this server");
  llvm::StringRef host = authority;
  if (!host.ends_with("]")) host = host.rsplit(':').first;
  if (!hasToken && !host.empty() && !isLoopback(host))
    throw Error("forbidden", "without a token, this server answers only to localhost and loopback addresses");
}

void requireToken(const HttpRequest& request, const std::string& token) {
  if (token.empty()) return;
  std::string header = request.header("Authorization");
  llvm::StringRef offered = header;
  // The time that it takes to compare digests says nothing about the token.
  if (!offered.consume_front_insensitive("Bearer ") || digest(offered.trim()) != digest(token))
    throw Error("unauthorized", "this server needs its token, as Authorization: Bearer TOKEN; the command "
                                "line takes it from VERIFOLD_TOKEN");
}

} // namespace verifold
