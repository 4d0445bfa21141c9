#pragma once

#include "server/http/exchange.h"

namespace verifold {

/// The one document behind every address of the web page. It holds no data, so it needs no token.
HttpResponse pageResponse();

/// A script, style sheet or icon of the page. Throws an Error with the code not_found.
HttpResponse assetResponse(std::string_view name);

} // namespace verifold
