; expect: proved
; A byval parameter is a private copy that no other argument can alias, so marking an unused one readnone is safe.
define void @src(ptr byval([3 x i64]) align 8 %copy, ptr %sink) {
  store i64 77, ptr %sink, align 8
  ret void
}

define void @tgt(ptr readnone byval([3 x i64]) align 8 %copy, ptr %sink) {
  store i64 77, ptr %sink, align 8
  ret void
}
