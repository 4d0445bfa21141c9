; expect: not refuted
; No thread stores to a constant, so there is nothing to synchronise with.

@answer = constant i8 42

define i8 @src() {
  %v = load atomic i8, ptr @answer seq_cst, align 1
  ret i8 %v
}

define i8 @tgt() {
  ret i8 42
}
