; expect: refuted
; needs: defined
; One global may follow another.

@g = global i32 0
@h = global i32 0

define i1 @src() {
  %r = icmp eq ptr getelementptr (i8, ptr @g, i64 4), @h
  ret i1 %r
}

define i1 @tgt() {
  %r = icmp eq ptr getelementptr (i8, ptr @g, i64 4), @h
  ret i1 false
}
