; expect: refuted
; The scalar load is placed after the memory has been released.

declare void @free(ptr allocptr captures(none)) allockind("free") "alloc-family"="malloc" memory(argmem: readwrite, inaccessiblemem: readwrite) nounwind willreturn

define i32 @src(ptr noundef %p) {
  %v = load <4 x i32>, ptr %p, align 16
  call void @free(ptr %p)
  %r = extractelement <4 x i32> %v, i64 1
  ret i32 %r
}

define i32 @tgt(ptr noundef %p) {
  call void @free(ptr %p)
  %q = getelementptr inbounds <4 x i32>, ptr %p, i64 0, i64 1
  %r = load i32, ptr %q, align 4
  ret i32 %r
}
