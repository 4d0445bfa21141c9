; expect: proved
; A fence orders all memory.

define void @src() memory(none) {
  fence seq_cst
  ret void
}

define void @tgt() {
  fence seq_cst
  ret void
}
