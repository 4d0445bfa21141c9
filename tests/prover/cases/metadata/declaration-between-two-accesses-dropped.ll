; expect: refuted
; In the source, the two stores are in different instances of the scope.
!0 = !{!0}
!1 = !{!1, !0}
!2 = !{!1}

define void @src(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store i8 1, ptr %p, !alias.scope !2
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store i8 2, ptr %q, !noalias !2
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store i8 1, ptr %p, !alias.scope !2
  store i8 2, ptr %q, !noalias !2
  ret void
}
