#include "server/http/pages.h"

#include "server/web/assets.h"

#include <llvm/ADT/STLExtras.h>

namespace verifold {

namespace {

/// Nothing from another origin, nothing inline, and no way for a script to turn a string into markup.
constexpr const char* contentSecurityPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
    "trusted-types 'none'";

HttpResponse embeddedFile(std::string_view name, const char* caching) {
  std::span<const WebAsset> assets = webAssets();
  auto asset = llvm::find_if(assets, [&](const WebAsset& candidate) { return candidate.name == name; });
  if (asset == assets.end()) throw Error("not_found", "the web page has no such file");
  return {.body = std::string(asset->bytes),
          .contentType = std::string(asset->contentType),
          .headers = {{"Cache-Control", caching},
                      {"Content-Security-Policy", contentSecurityPolicy},
                      {"Referrer-Policy", "same-origin"}}};
}

} // namespace

HttpResponse pageResponse() { return embeddedFile("index.html", "no-cache"); }

// The names that the page uses hold a digest of the contents.
HttpResponse assetResponse(std::string_view name) {
  return embeddedFile(name, "max-age=31536000, immutable");
}

} // namespace verifold
