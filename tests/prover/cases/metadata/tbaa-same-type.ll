; expect: refuted
; needs: defined
; Accesses of one type may overlap.

define i32 @src(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !13
  store i32 0, ptr %q, !tbaa !13
  %v = load i32, ptr %p, !tbaa !13
  ret i32 %v
}

define i32 @tgt(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !13
  store i32 0, ptr %q, !tbaa !13
  ret i32 1
}

!10 = !{!"root"}
!11 = !{!"int", !10, i64 0}
!13 = !{!11, !11, i64 0}
