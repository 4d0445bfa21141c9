; expect: proved
; No access excludes the scope.
!0 = !{!0}
!1 = !{!1, !0}
!2 = !{!1}

define void @src(ptr %p) {
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store i8 1, ptr %p, !alias.scope !2
  ret void
}

define void @tgt(ptr %p) {
  store i8 1, ptr %p, !alias.scope !2
  ret void
}
