// Printing with a known format, and reading numbers from known strings.

#include "encoder/semantics/library/scan.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {
namespace {

/// Part of the output: bytes from memory, or else one character.
struct Piece {
  Scalar from;
  Term length; ///< None for a whole string.
  Term character;
};
using Pieces = std::vector<Piece>;

/// Follows a format that has no conversions but %s, %c and %%.
Pieces piecesOf(const LibraryCall& call, unsigned formatIndex) {
  const Scalar start = call[formatIndex];
  const std::string format = call.knownString(start);
  Pieces pieces;
  unsigned argument = formatIndex + 1;
  for (size_t position = 0; position < format.size();) {
    const size_t plain = std::min(format.find('%', position), format.size()) - position;
    if (plain > 0) {
      pieces.push_back({call.memory.advance(start, call.bytes(position)), call.bytes(plain)});
      position += plain;
      continue;
    }
    const char conversion = format[position + 1];
    const llvm::Type* type = argument < call.size() ? call.typeOf(argument) : nullptr;
    if (conversion == '%')
      pieces.push_back({.character = call.graph().constant(8, '%')});
    else if (conversion == 'c' && type && type->isIntegerTy() && type->getIntegerBitWidth() >= 8)
      pieces.push_back({.character = call.character(argument++)});
    else if (conversion == 's' && type && type->isPointerTy())
      pieces.push_back({call[argument++]});
    else
      throw NotModelled();
    position += 2;
  }
  return pieces;
}

/// Calls that send the same text to the same stream are one event, if no use or range looks at their results.
/// `stream` is its argument's position, or none for the standard output.
Value printToStream(const LibraryCall& call, std::optional<unsigned> stream, const Pieces& pieces) {
  const bool hasRange = call.call.getRange() || call.call.hasMetadata(llvm::LLVMContext::MD_range);
  if (!call.call.use_empty() || hasRange || call.memory.isCalledAlike()) throw NotModelled();
  std::string text;
  Value operands;
  const auto mention = [&](const Scalar& value, const char* as) {
    operands.push_back(makeLane(value.bits, value.provenance));
    text += as;
  };
  for (const Piece& piece : pieces) {
    if (piece.character && !call.memory.normal(piece.character).isConstant())
      mention({piece.character}, "(character)");
    else if (piece.character)
      text += llvm::toHex(uint8_t(call.known(piece.character).getZExtValue()));
    else if (const auto bytes = call.contentsOf(piece.from, piece.length))
      text += llvm::toHex(*bytes);
    else if (!piece.length)
      mention(piece.from, "(string)");
    else
      throw NotModelled();
  }
  if (!text.empty() && stream) mention(call[*stream], "(stream)");
  if (!text.empty() && !call.memory.output(text, operands)) throw NotModelled();
  return call.returnInteger(call.bytes(0));
}

Value printFormatted(const LibraryCall& call) { return printToStream(call, std::nullopt, piecesOf(call, 0)); }
Value printFormattedToFile(const LibraryCall& call) { return printToStream(call, 0, piecesOf(call, 1)); }
Value printStringToFile(const LibraryCall& call) { return printToStream(call, 1, {{call[0]}}); }

Value printLine(const LibraryCall& call) {
  return printToStream(call, std::nullopt, {{call[0]}, {.character = call.graph().constant(8, '\n')}});
}

Value printCharacter(const LibraryCall& call) {
  return printToStream(call, call.size() == 2 ? std::optional(1) : std::nullopt,
                       {{.character = call.character(0)}});
}

Value printArrayToFile(const LibraryCall& call) {
  const uint64_t size = call.known(call.length(1)).getZExtValue(),
                 count = call.known(call.length(2)).getZExtValue();
  if (size == 0 || count == 0) return call.returnInteger(call.bytes(0));
  return printToStream(call, 3, {{call[0], call.bytes(llvm::SaturatingMultiply(size, count))}});
}

template <bool Bounded>
Value printToMemory(const LibraryCall& call) {
  const Term greatestResult = call.bytes(llvm::maxIntN(call.call.getType()->getIntegerBitWidth()));
  const Term size = Bounded ? call.length(1) : Term();
  // POSIX has a larger size fail.
  if (Bounded && call.known(ule(size, greatestResult)).isZero()) throw NotModelled();
  Pieces pieces = piecesOf(call, Bounded ? 2 : 1);
  const bool endsInString = !pieces.empty() && !pieces.back().length && !pieces.back().character;
  Term total = call.bytes(0);
  for (Piece& piece : pieces) {
    if (!piece.length)
      piece.length = piece.character ? call.bytes(1) : findTerminator(call, piece.from).position;
    total = total + piece.length;
  }
  call.needsRoomFor(Bounded ? size : total + 1);
  call.site.undefinedIf(ult(greatestResult, total), "more is printed than an int can count");

  const Scalar to = call[0];
  const Term terminators = Bounded ? zext(ne(size, 0), lengthWidth) : call.bytes(1);
  Term written = call.bytes(0);
  for (const Piece& piece : pieces) {
    const Term length = Bounded ? lesser(piece.length, size - terminators - written) : piece.length;
    // The terminator of a last string is copied too, so it must not overlap either.
    if (!Bounded && endsInString && &piece == &pieces.back()) {
      call.memory.copy(call.memory.advance(to, written), piece.from, length + 1, false);
      return call.returnInteger(total);
    }
    if (piece.character)
      call.fillWith(call.memory.advance(to, written), length, piece.character);
    else
      call.memory.copy(call.memory.advance(to, written), piece.from, length, false);
    written = written + length;
  }
  call.fillWith(call.memory.advance(to, written), terminators, call.graph().zero(8));
  return call.returnInteger(total);
}

/// Only for a whole string that is a number in range, since the locale and errno then play no part.
llvm::APInt parseNumber(llvm::StringRef text, uint64_t base, unsigned width, bool isSigned) {
  text = text.ltrim(" \t\n\v\f\r");
  const bool negative = text.consume_front("-");
  if (!negative) text.consume_front("+");
  if ((base == 0 || base == 16) && text.consume_front_insensitive("0x")) base = 16;
  if (base == 0) base = text.starts_with("0") ? 8 : 10;
  llvm::APInt magnitude;
  if (base < 2 || base > 36 || text.getAsInteger(base, magnitude) || magnitude.getActiveBits() > width)
    throw NotModelled();
  magnitude = magnitude.zextOrTrunc(width);
  if (isSigned && magnitude.isNegative() && !(negative && magnitude.isMinSignedValue())) throw NotModelled();
  return negative ? -magnitude : magnitude;
}

Value readDecimal(const LibraryCall& call) {
  const unsigned width = call.call.getType()->getIntegerBitWidth();
  return call.returnInteger(call.graph().constant(parseNumber(call.knownString(call[0]), 10, width, true)));
}

template <bool IsSigned>
Value readInteger(const LibraryCall& call) {
  const Scalar string = call[0], end = call[1];
  const std::string text = call.knownString(string);
  const uint64_t base = call.known(call[2].bits).getLimitedValue();
  const llvm::APInt value = parseNumber(text, base, call.call.getType()->getIntegerBitWidth(), IsSigned);
  const unsigned alignmentBits = llvm::Log2(call.call.getDataLayout().getABITypeAlign(call.typeOf(0)));
  if (alignmentBits > 0)
    call.site.undefinedIf(ne(trunc(end.bits, alignmentBits), 0), "an access is misaligned");
  call.memory.store(ne(end.bits, 0), end, call.returnPointer(string, call.bytes(text.size()))[0],
                    call.typeOf(0));
  return call.returnInteger(call.graph().constant(value));
}

} // namespace

std::span<const LibraryRow> formattingFunctions() {
  using namespace llvm;
  static constexpr LibraryRow rows[] = {
      {LibFunc_sprintf, printToMemory<false>, "pp"},
      {LibFunc_snprintf, printToMemory<true>, "pnp"},
      {LibFunc_atoi, readDecimal, "p"},
      {LibFunc_atol, readDecimal, "p"},
      {LibFunc_atoll, readDecimal, "p"},
      {LibFunc_strtol, readInteger<true>, "p"},
      {LibFunc_strtoll, readInteger<true>, "p"},
      {LibFunc_strtoul, readInteger<false>, "p"},
      {LibFunc_strtoull, readInteger<false>, "p"},
      {LibFunc_printf, printFormatted, "p"},
      {LibFunc_fprintf, printFormattedToFile, "-p"},
      {LibFunc_puts, printLine, "p"},
      {LibFunc_fputs, printStringToFile, "p"},
      {LibFunc_putchar, printCharacter, ""},
      {LibFunc_fputc, printCharacter, ""},
      {LibFunc_fwrite, printArrayToFile, ""},
  };
  return rows;
}

} // namespace verifold
