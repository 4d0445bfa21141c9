; expect: not refuted
define void @src(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false), !tbaa.struct !3
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  %v = load i8, ptr %q
  store i8 %v, ptr %p
  ret void
}

!0 = !{!"root"}
!1 = !{!"c", !0}
!2 = !{!1, !1, i64 0}
!3 = !{i64 0, i64 1, !2}
