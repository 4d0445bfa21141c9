; expect: refuted
; At the join, the object is dead only in the source.
declare void @free(ptr)

define i8 @src(ptr %p, i1 %c) {
  store i8 1, ptr %p
  call void @free(ptr %p)
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  ret i8 1
}

define i8 @tgt(ptr %p, i1 %c) {
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %x = load i8, ptr %p
  call void @free(ptr %p)
  ret i8 %x
}
