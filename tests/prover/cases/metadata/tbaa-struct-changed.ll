; expect: not proved
!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}
!3 = !{i64 0, i64 4, !2, i64 4, i64 4, !2}
!4 = !{i64 0, i64 4, !2}

define void @src(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false), !tbaa.struct !3
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false), !tbaa.struct !4
  ret void
}
