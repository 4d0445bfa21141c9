; expect: refuted
; z3: skip
; needs: defined
; initializes does not hide what is stored.

define void @src(ptr initializes((0, 1)) %p) {
  store i8 1, ptr %p
  ret void
}

define void @tgt(ptr initializes((0, 1)) %p) {
  store i8 2, ptr %p
  ret void
}
