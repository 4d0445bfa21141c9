#pragma once

#include "server/http/exchange.h"

namespace verifold {

/// `localhost`, or a literal address of the loopback interface.
bool isLoopback(std::string_view host);

/// Throws an Error if a web page of another origin made the request. Without a token, the Host header must
/// be a loopback name too: a page can point its own name at 127.0.0.1, and is then of the same origin.
void requireOwnOrigin(const HttpRequest& request, bool hasToken);

/// Throws an Error unless the request bears the token, or the token is empty.
void requireToken(const HttpRequest& request, const std::string& token);

} // namespace verifold
