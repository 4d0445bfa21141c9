; expect: refuted
; needs: defined
; Other threads see what was written before a release.

@g = global i32 0
@h = global i32 0

define void @src() {
  store i32 1, ptr @g
  store atomic i32 1, ptr @h release, align 4
  store i32 2, ptr @g
  ret void
}

define void @tgt() {
  store atomic i32 1, ptr @h release, align 4
  store i32 2, ptr @g
  ret void
}
