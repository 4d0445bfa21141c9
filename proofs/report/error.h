#pragma once

#include <stdexcept>
#include <string>

namespace verifold {

/// The codes that are not the caller's mistake. Every other code names a kind of bad input.
namespace codes {
constexpr char internal[] = "internal";
constexpr char busy[] = "busy";
constexpr char unavailable[] = "unavailable";
constexpr char storeFull[] = "store_full";
constexpr char storeFailed[] = "store_failed";
} // namespace codes

struct Place {
  std::string file;
  unsigned line = 0; ///< From 1; zero if not known.
  unsigned column = 0;
};

/// Why a run has no Report.
struct Error : std::runtime_error {
  Error(std::string code, const std::string& message, Place place = {});

  /// The error that stands for any exception.
  static Error from(const std::exception& exception);

  bool isBadInput() const;
  /// Such as "a.ll:3:9: error: expected type", safe to print.
  std::string describe(const char* severity = "error") const;

  std::string code;
  Place place;
};

} // namespace verifold
