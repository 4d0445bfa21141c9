; expect: proved
; llvm.load.relative adds an entry to the start of its table.

define i64 @src(ptr %p) {
  %q = call ptr @llvm.load.relative.i32(ptr %p, i32 0)
  %r = ptrtoint ptr %q to i64
  ret i64 %r
}

define i64 @tgt(ptr %p) {
  %o = load i32, ptr %p, align 1
  %q = getelementptr i8, ptr %p, i32 %o
  %r = ptrtoint ptr %q to i64
  ret i64 %r
}
