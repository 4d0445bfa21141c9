; expect: proved
; !noalias is a promise.

define void @src(ptr %p, ptr %q) {
  store i8 1, ptr %p, !alias.scope !22
  store i8 2, ptr %q, !noalias !22
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  store i8 1, ptr %p, !alias.scope !22
  store i8 2, ptr %q
  ret void
}

!20 = distinct !{!20}
!21 = distinct !{!21, !20}
!22 = !{!21}
