; expect: not proved
; A pointer made from an integer is based on the pointers that went into it.

define void @src(ptr %p) {
  %i = ptrtoint ptr %p to i64
  %q = inttoptr i64 %i to ptr
  store i8 0, ptr %q
  ret void
}

define void @tgt(ptr readonly %p) {
  %i = ptrtoint ptr %p to i64
  %q = inttoptr i64 %i to ptr
  store i8 0, ptr %q
  ret void
}
