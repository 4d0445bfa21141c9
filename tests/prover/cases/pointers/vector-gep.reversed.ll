; expect: proved
; A vector GEP works lane by lane.

define ptr @src(ptr %p, <2 x i64> %i) {
  %e = extractelement <2 x i64> %i, i32 1
  %q = getelementptr i32, ptr %p, i64 %e
  ret ptr %q
}

define ptr @tgt(ptr %p, <2 x i64> %i) {
  %v = getelementptr i32, ptr %p, <2 x i64> %i
  %q = extractelement <2 x ptr> %v, i32 1
  ret ptr %q
}
