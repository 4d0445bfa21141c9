; expect: not proved
; A type is also a claim about the caller's accesses.

define i32 @src(ptr %p) {
  %v = load i32, ptr %p, !tbaa !14
  ret i32 %v
}

define i32 @tgt(ptr %p) {
  %v = load i32, ptr %p, !tbaa !13
  ret i32 %v
}

!10 = !{!"root"}
!11 = !{!"int", !10, i64 0}
!12 = !{!"float", !10, i64 0}
!13 = !{!11, !11, i64 0}
!14 = !{!12, !12, i64 0}
