; expect: proved
; Accesses of unrelated types do not overlap.

define i32 @src(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !13
  store float 0.0, ptr %q, !tbaa !14
  %v = load i32, ptr %p, !tbaa !13
  ret i32 %v
}

define i32 @tgt(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !13
  store float 0.0, ptr %q, !tbaa !14
  ret i32 1
}

!10 = !{!"root"}
!11 = !{!"int", !10, i64 0}
!12 = !{!"float", !10, i64 0}
!13 = !{!11, !11, i64 0}
!14 = !{!12, !12, i64 0}
