#pragma once

#include <span>
#include <string_view>

namespace verifold {

/// A file of the web page, built into the program.
struct WebAsset {
  std::string_view name;
  std::string_view contentType;
  std::string_view bytes;
};

/// The bundler writes the definition.
std::span<const WebAsset> webAssets();

} // namespace verifold
