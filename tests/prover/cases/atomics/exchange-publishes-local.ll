; expect: not proved
; An exchange of a pointer publishes its object.

@gp = global ptr null

define void @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %o = atomicrmw xchg ptr @gp, ptr %a seq_cst
  ret void
}

define void @tgt() {
  %a = alloca i8
  store i8 2, ptr %a
  %o = atomicrmw xchg ptr @gp, ptr %a seq_cst
  ret void
}
