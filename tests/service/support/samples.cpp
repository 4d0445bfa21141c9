#include "tests/service/support/samples.h"

#include <stdexcept>

namespace verifold::tests {

std::string define(const std::string& name, const std::string& instruction) {
  return "define i32 @" + name + "(i32 %x) {\n  %r = " + instruction + "\n  ret i32 %r\n}\n";
}

std::string rightPair(const std::string& suffix, unsigned seed) {
  return define("src" + suffix, "sub nsw i32 %x, " + std::to_string(seed)) +
         define("tgt" + suffix, "add nsw i32 %x, -" + std::to_string(seed));
}

std::string wrongPair(const std::string& suffix, unsigned seed) {
  return define("src" + suffix, "add i32 %x, " + std::to_string(seed)) +
         define("tgt" + suffix, "add nsw i32 %x, " + std::to_string(seed));
}

std::string endlessPair(const std::string& suffix) {
  std::string parameters = "(i96 noundef %a, i96 noundef %b) {\n";
  return "define i1 @src" + suffix + parameters + R"(  %p = zext i96 %a to i192
  %q = zext i96 %b to i192
  %product = mul i192 %p, %q
  %r = icmp eq i192 %product, 2450184333783674677828119492744225658884232308476770844557
  ret i1 %r
}
define i1 @tgt)" +
         suffix + parameters + "  ret i1 false\n}\n";
}

std::string foldable() {
  return R"(define i32 @f(i1 %c) {
  %s = select i1 %c, i32 64, i32 1
  %z = zext i1 %c to i32
  %r = add i32 %s, %z
  ret i32 %r
}
)";
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  size_t at = text.find(from);
  if (at == std::string::npos) throw std::runtime_error("the sample has no " + from);
  for (; at != std::string::npos; at = text.find(from, at + to.size())) text.replace(at, from.size(), to);
  return text;
}

} // namespace verifold::tests
