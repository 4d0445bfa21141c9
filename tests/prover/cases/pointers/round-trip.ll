; expect: not proved
; A pointer made from an integer may access more than the one it came from.

define i8 @src(ptr %p, i64 %i) {
  %a = ptrtoint ptr %p to i64
  %s = add i64 %a, %i
  %q = inttoptr i64 %s to ptr
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @tgt(ptr %p, i64 %i) {
  %q = getelementptr i8, ptr %p, i64 %i
  %v = load i8, ptr %q
  ret i8 %v
}
