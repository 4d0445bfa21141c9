; expect: proved
; nuw means that the address does not go down.

define i1 @src(ptr noundef %p, i64 %i) {
  %q = getelementptr nuw i8, ptr %p, i64 %i
  %r = icmp uge ptr %q, %p
  ret i1 %r
}

define i1 @tgt(ptr noundef %p, i64 %i) {
  %q = getelementptr i8, ptr %p, i64 %i
  %r = icmp uge ptr %q, %p
  ret i1 true
}
