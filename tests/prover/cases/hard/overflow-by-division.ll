; expect: proved
; The division idiom for an overflowing product.

define i1 @src(i64 %x, i64 %y) {
  %q = udiv i64 -1, %x
  %r = icmp ult i64 %q, %y
  ret i1 %r
}

define i1 @tgt(i64 %x, i64 %y) {
  %m = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %x, i64 %y)
  %r = extractvalue {i64, i1} %m, 1
  ret i1 %r
}
