; expect: not refuted
define void @src(ptr %p, <2 x i1> %m, <2 x i8> %t) {
  %v = load <2 x i8>, ptr %p, align 1
  %s = select <2 x i1> %m, <2 x i8> %t, <2 x i8> %v
  store <2 x i8> %s, ptr %p, align 1
  ret void
}

define void @tgt(ptr %p, <2 x i1> %m, <2 x i8> %t) {
  call void @llvm.masked.store.v2i8.p0(<2 x i8> %t, ptr  %p, <2 x i1> %m)
  ret void
}
