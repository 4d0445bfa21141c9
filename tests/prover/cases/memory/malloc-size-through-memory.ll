; expect: not proved
; An object has its own size, however the pointer to it is found.

declare ptr @malloc(i64)

define void @src(i1 %i, i1 %j) {
  %t = alloca [2 x ptr]
  %p = call ptr @malloc(i64 8)
  %a = zext i1 %i to i64
  %b = zext i1 %j to i64
  %s = getelementptr ptr, ptr %t, i64 %a
  %u = getelementptr ptr, ptr %t, i64 %b
  store ptr %p, ptr %s
  %q = load ptr, ptr %u
  store i64 0, ptr %q, align 1
  ret void
}

define void @tgt(i1 %i, i1 %j) {
  %t = alloca [2 x ptr]
  %p = call ptr @malloc(i64 4)
  %a = zext i1 %i to i64
  %b = zext i1 %j to i64
  %s = getelementptr ptr, ptr %t, i64 %a
  %u = getelementptr ptr, ptr %t, i64 %b
  store ptr %p, ptr %s
  %q = load ptr, ptr %u
  store i64 0, ptr %q, align 1
  ret void
}
