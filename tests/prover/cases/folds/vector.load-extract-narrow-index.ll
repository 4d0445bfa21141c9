; expect: proved
; A narrow lane index is unsigned, so it is zero-extended before it indexes memory.

define i16 @src(ptr noundef %p, i2 noundef %i) {
  %k = urem i2 %i, -1
  %v = load <3 x i16>, ptr %p, align 2
  %r = extractelement <3 x i16> %v, i2 %k
  ret i16 %r
}

define i16 @tgt(ptr noundef %p, i2 noundef %i) {
  %k = urem i2 %i, -1
  %w = zext i2 %k to i64
  %q = getelementptr inbounds <3 x i16>, ptr %p, i64 0, i64 %w
  %r = load i16, ptr %q, align 2
  ret i16 %r
}
