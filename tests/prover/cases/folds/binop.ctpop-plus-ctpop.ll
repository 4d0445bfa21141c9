; expect: proved
; The bit counts of two values with no bit in common add up to the count of their or.

define i8 @src(i8 noundef %x, i8 noundef %y) {
  %a = and i8 %x, 29
  %b = and i8 %y, -62
  %ca = call i8 @llvm.ctpop.i8(i8 %a)
  %cb = call i8 @llvm.ctpop.i8(i8 %b)
  %r = add i8 %ca, %cb
  ret i8 %r
}

define i8 @tgt(i8 noundef %x, i8 noundef %y) {
  %a = and i8 %x, 29
  %b = and i8 %y, -62
  %o = or i8 %a, %b
  %r = call i8 @llvm.ctpop.i8(i8 %o)
  ret i8 %r
}
