; expect: proved
; A shift folds like an addition, and the select stays for its second user.

define i32 @src(i1 %c, ptr %out) {
  %s = select i1 %c, i32 22, i32 9
  store i32 %s, ptr %out, align 4
  %e = zext i1 %c to i32
  %r = shl i32 %s, %e
  ret i32 %r
}

define i32 @tgt(i1 %c, ptr %out) {
  %s = select i1 %c, i32 22, i32 9
  store i32 %s, ptr %out, align 4
  %r = select i1 %c, i32 44, i32 9
  ret i32 %r
}
