; expect: refuted
target datalayout = "p:64:64:64:32"
@v = global [4 x i8] zeroinitializer

define i8 @src() {
  %a = alloca ptr
  store ptr @v, ptr %a
  %b = getelementptr i8, ptr %a, i8 7
  %r = load i8, ptr %b
  ret i8 %r
}

define i8 @tgt() {
  ret i8 0
}
