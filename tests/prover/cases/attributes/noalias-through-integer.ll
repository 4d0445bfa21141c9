; expect: not proved
; A pointer made from an integer is based on the pointers that went into it.

define i8 @src(ptr noalias %p) {
  %i = ptrtoint ptr %p to i64
  %q = inttoptr i64 %i to ptr
  store i8 1, ptr %p
  store i8 0, ptr %q
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr noalias %p) {
  %i = ptrtoint ptr %p to i64
  %q = inttoptr i64 %i to ptr
  store i8 1, ptr %p
  store i8 0, ptr %q
  %v = load i8, ptr %p
  ret i8 1
}
