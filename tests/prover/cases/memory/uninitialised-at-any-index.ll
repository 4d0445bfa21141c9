; expect: refuted
; A load at an unknown index may find an uninitialised byte.

define i8 @src(i1 noundef %i) {
  ret i8 0
}

define i8 @tgt(i1 noundef %i) {
  %a = alloca [2 x i8]
  store i8 0, ptr %a
  %j = zext i1 %i to i64
  %p = getelementptr i8, ptr %a, i64 %j
  %v = load i8, ptr %p
  ret i8 %v
}
