; expect: refuted
; The store that is dropped reaches the second byte of the load, and no other.
define i16 @src(ptr %p, i1 noundef %c) {
  %d = select i1 %c, i64 1, i64 2
  %q = getelementptr i8, ptr %p, i64 %d
  store i8 1, ptr %q
  %r = load i16, ptr %p, align 1
  store i8 2, ptr %q
  ret i16 %r
}

define i16 @tgt(ptr %p, i1 noundef %c) {
  %d = select i1 %c, i64 1, i64 2
  %q = getelementptr i8, ptr %p, i64 %d
  %r = load i16, ptr %p, align 1
  store i8 2, ptr %q
  ret i16 %r
}
