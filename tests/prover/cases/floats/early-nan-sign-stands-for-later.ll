; expect: refuted
; needs: undef
; z3: skip
; With an undef %y the target chooses its sign at each read, and the source only once.
define i1 @src(half noundef %x, half %y) {
  %early = fadd half %x, 1.0
  %late = fadd half %x, %y
  %isNaN = fcmp uno half %x, 0.0
  %sum = select i1 %isNaN, half %early, half %late
  %bits = bitcast half %sum to i16
  %r = icmp slt i16 %bits, 0
  %poisonIfY = fcmp false half %y, 0.0
  %result = or i1 %r, %poisonIfY
  ret i1 %result
}
define i1 @tgt(half noundef %x, half %y) {
  %sum = fadd half %x, %y
  %bits = bitcast half %sum to i16
  %r = icmp slt i16 %bits, 0
  ret i1 %r
}
