; expect: refuted
; The bytes of a stored undef value vary together, also under a cut.
@v = global i8 0

define i16 @src(ptr %p) {
  %u = select i1 undef, i16 0, i16 -1
  store i16 %u, ptr %p, align 2
  store i8 0, ptr @v, align 1
  %r = load i16, ptr %p, align 1
  ret i16 %r
}

define i16 @tgt(ptr %p) {
  %u = select i1 undef, i16 0, i16 -1
  store i16 %u, ptr %p, align 2
  store i8 0, ptr @v, align 1
  %lo = load i8, ptr %p, align 1
  %p1 = getelementptr i8, ptr %p, i64 1
  %hi = load i8, ptr %p1, align 1
  %zl = zext i8 %lo to i16
  %zh = zext i8 %hi to i16
  %sh = shl i16 %zh, 8
  %r = or i16 %sh, %zl
  ret i16 %r
}
