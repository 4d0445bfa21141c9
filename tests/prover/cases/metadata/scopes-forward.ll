; expect: proved
; An access does not overlap those in a scope that it excludes.

define i8 @src(ptr %p, ptr %q) {
  store i8 1, ptr %p, !alias.scope !22
  store i8 2, ptr %q, !noalias !22
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p, ptr %q) {
  store i8 1, ptr %p, !alias.scope !22
  store i8 2, ptr %q, !noalias !22
  ret i8 1
}

!20 = distinct !{!20}
!21 = distinct !{!21, !20}
!22 = !{!21}
