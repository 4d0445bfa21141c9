; expect: proved
; z3: skip
; Bytes that are written before any read are initialized.

define void @src(ptr %p) {
  store i16 1, ptr %p
  ret void
}

define void @tgt(ptr initializes((0, 2)) %p) {
  store i16 1, ptr %p
  ret void
}
