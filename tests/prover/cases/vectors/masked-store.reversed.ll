; expect: proved
; A masked store writes only its active lanes.

define void @src(ptr %p) {
  call void @llvm.masked.store.v2i8.p0(<2 x i8> <i8 1, i8 2>, ptr align 1 %p, <2 x i1> <i1 true, i1 false>)
  ret void
}

define void @tgt(ptr %p) {
  store i8 1, ptr %p
  ret void
}
