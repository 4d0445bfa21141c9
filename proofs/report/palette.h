#pragma once

#include <string>

namespace verifold {

/// Colours text for a terminal, or by default leaves it plain.
struct Palette {
  bool hasColour = false;

  std::string strong(const std::string& text) const { return in("1", text); }
  std::string faint(const std::string& text) const { return in("2", text); }
  std::string bad(const std::string& text) const { return in("31", text); }
  std::string good(const std::string& text) const { return in("32", text); }
  std::string doubtful(const std::string& text) const { return in("33", text); }

private:
  std::string in(const std::string& code, const std::string& text) const {
    return hasColour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
};

} // namespace verifold
