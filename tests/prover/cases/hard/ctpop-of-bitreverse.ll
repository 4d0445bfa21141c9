; expect: proved
; Reversing bits keeps their count.

define i64 @src(i64 %x) {
  %b = call i64 @llvm.bitreverse.i64(i64 %x)
  %r = call i64 @llvm.ctpop.i64(i64 %b)
  ret i64 %r
}

define i64 @tgt(i64 %x) {
  %r = call i64 @llvm.ctpop.i64(i64 %x)
  ret i64 %r
}
