; expect: refuted
; needs: defined
; !tbaa is a promise.

define void @src(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !13
  store float 0.0, ptr %q
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !13
  store float 0.0, ptr %q, !tbaa !14
  ret void
}

!10 = !{!"root"}
!11 = !{!"int", !10, i64 0}
!12 = !{!"float", !10, i64 0}
!13 = !{!11, !11, i64 0}
!14 = !{!12, !12, i64 0}
