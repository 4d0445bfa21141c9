; expect: not refuted
; z3: skip
; The strings may not overlap, so the length is the same before and after the store.

declare i64 @strlcpy(ptr, ptr, i64)
declare i64 @strlen(ptr)

define i64 @src(ptr noundef %to, ptr noundef %from) {
  %length = call i64 @strlcpy(ptr %to, ptr %from, i64 1)
  ret i64 %length
}

define i64 @tgt(ptr noundef %to, ptr noundef %from) {
  store i8 0, ptr %to
  %length = call i64 @strlen(ptr %from)
  ret i64 %length
}
