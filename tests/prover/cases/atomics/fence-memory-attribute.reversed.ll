; expect: not proved
; A fence orders all memory.

define void @src() {
  fence seq_cst
  ret void
}

define void @tgt() memory(none) {
  fence seq_cst
  ret void
}
