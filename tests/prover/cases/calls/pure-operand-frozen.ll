; expect: not refuted
; Whatever the callee does on the member that freeze takes, it may do on the set.
declare i8 @pure(i8) memory(none) nounwind willreturn

define i8 @src(i8 %x) {
  %small = icmp ult i8 %x, 100
  call void @llvm.assume(i1 %small)
  %r = call i8 @pure(i8 %x)
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  %one = freeze i8 %x
  %r = call i8 @pure(i8 %one)
  ret i8 %r
}
