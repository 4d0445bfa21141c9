; expect: proved
; realloc keeps the contents.

declare ptr @realloc(ptr, i64)

define i8 @src(ptr %p) {
  store i8 7, ptr %p
  %q = call ptr @realloc(ptr %p, i64 4)
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  store i8 7, ptr %p
  %q = call ptr @realloc(ptr %p, i64 4)
  %v = load i8, ptr %q
  ret i8 7
}
