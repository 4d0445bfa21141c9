; expect: refuted
; needs: defined
; An alloca has the size that it asks for.

define void @src(i8 %n) {
  %c = icmp ugt i8 %n, 0
  call void @llvm.assume(i1 %c)
  %a = alloca i8, i8 %n
  store i8 0, ptr %a, align 1
  ret void
}

define void @tgt(i8 %n) {
  %c = icmp ugt i8 %n, 0
  call void @llvm.assume(i1 %c)
  %a = alloca i8, i8 %n
  store i16 0, ptr %a, align 1
  ret void
}
