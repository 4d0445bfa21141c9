; expect: not refuted
; An immutable tag says that the memory never changes.

define i32 @src(ptr %p) {
  store i32 1, ptr %p
  %v = load i32, ptr %p, !tbaa !15
  ret i32 %v
}

define i32 @tgt(ptr %p) {
  store i32 1, ptr %p
  %v = load i32, ptr %p, !tbaa !13
  ret i32 %v
}

!10 = !{!"root"}
!11 = !{!"int", !10, i64 0}
!13 = !{!11, !11, i64 0}
!15 = !{!11, !11, i64 0, i64 1}
