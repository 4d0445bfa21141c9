; expect: unsupported
define i8 @src() {
  %a = alloca [2305843009213693952 x i64]
  store i8 1, ptr %a
  ret i8 0
}

define i8 @tgt() {
  ret i8 1
}
