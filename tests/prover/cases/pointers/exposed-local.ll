; expect: not proved
; A pointer made from an integer can reach an exposed local.

define i8 @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %i = ptrtoint ptr %a to i64
  %p = inttoptr i64 %i to ptr
  store i8 2, ptr %p
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  store i8 1, ptr %a
  %i = ptrtoint ptr %a to i64
  %p = inttoptr i64 %i to ptr
  store i8 2, ptr %p
  %v = load i8, ptr %a
  ret i8 1
}
