; expect: proved
; A nonzero factor cancels from both sides of an equation that cannot wrap.

define i1 @src(i64 %x, i64 %y, i64 noundef %k) {
  %nz = icmp ne i64 %k, 0
  call void @llvm.assume(i1 %nz)
  %a = mul nuw i64 %x, %k
  %b = mul nuw i64 %y, %k
  %r = icmp eq i64 %a, %b
  ret i1 %r
}

define i1 @tgt(i64 %x, i64 %y, i64 noundef %k) {
  %r = icmp eq i64 %x, %y
  ret i1 %r
}
