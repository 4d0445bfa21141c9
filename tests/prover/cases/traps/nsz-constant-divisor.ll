; expect: proved
; nsz also covers a constant zero divisor, so either infinity is allowed for a nonzero dividend, and nnan makes every other case poison.
define half @src(half noundef %top) {
  %ratio = fdiv nnan nsz half %top, 0xH8000
  ret half %ratio
}

define half @tgt(half noundef %top) {
  ret half 0xHFC00
}
