; expect: not proved
; The source cannot win by choosing an alignment that the address lacks.
declare ptr @aligned_alloc(i64, i64)

define i64 @src() {
  %f = freeze i64 poison
  %p = call ptr @aligned_alloc(i64 %f, i64 8)
  %q = call ptr @aligned_alloc(i64 %f, i64 8)
  %r = and i64 %f, 1
  ret i64 %r
}

define i64 @tgt() {
  ret i64 7
}
